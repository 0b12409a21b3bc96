import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import runs from "@/lib/reports/runs/runs";

export default reportCommand(runs, {
  examples: [
    "outlay runs --since 2026-06-01",
    "outlay runs --role controller --sort peakContext",
    "outlay runs --search retry --csv",
  ],
  before: catchUp,
});
