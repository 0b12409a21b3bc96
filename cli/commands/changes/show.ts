import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import show from "@/lib/reports/changes/show";

export default reportCommand(show, {
  examples: ["outlay changes show example/service#12"],
  arguments: ["change"],
  before: catchUp,
});
