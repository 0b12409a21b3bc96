import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import run from "@/lib/reports/runs/run";

export default reportCommand(run, {
  examples: ["outlay run 3f2a9c1e"],
  arguments: ["run"],
  before: catchUp,
});
