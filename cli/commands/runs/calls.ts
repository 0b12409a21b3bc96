import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import calls from "@/lib/reports/runs/calls";

export default reportCommand(calls, {
  examples: ["outlay calls 3f2a9c1e", "outlay calls 3f2a9c1e --thread a71b --csv"],
  arguments: ["run"],
  before: catchUp,
});
