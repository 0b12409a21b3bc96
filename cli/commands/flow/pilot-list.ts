import { reportCommand } from "@/cli/frame/report-command";
import list from "@/lib/reports/flow/pilot-list";

export default reportCommand(list, {
  examples: ["outlay pilot list"],
});
