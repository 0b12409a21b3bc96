import { reportCommand } from "@/cli/frame/report-command";
import tags from "@/lib/reports/savings/tags";

export default reportCommand(tags, {
  examples: ["outlay tags list", "outlay tags list --csv > arms.csv"],
});
