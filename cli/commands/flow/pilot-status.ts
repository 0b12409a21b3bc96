import { reportCommand } from "@/cli/frame/report-command";
import status from "@/lib/reports/flow/pilot-status";

export default reportCommand(status, {
  examples: ["outlay pilot status settlement", "outlay pilot status settlement --table weeks"],
  arguments: ["name"],
});
