import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import report from "@/lib/reports/finance/checklist";

export default reportCommand(report, {
  examples: ["outlay finance checklist 2026-06"],
  arguments: ["month"],
  before: catchUp,
});
