import { reportCommand } from "@/cli/frame/report-command";
import repos from "@/lib/reports/changes/repos";

export default reportCommand(repos, {
  examples: ["outlay changes repos"],
});
