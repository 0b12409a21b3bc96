import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import report from "@/lib/reports/spend/report";

export default reportCommand(report, {
  examples: [
    "outlay report",
    "outlay report --by component --role controller",
    "outlay report --by day --since 2026-06-01 --csv",
  ],
  before: catchUp,
});
