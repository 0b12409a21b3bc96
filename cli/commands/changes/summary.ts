import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import summary from "@/lib/reports/changes/summary";

export default reportCommand(summary, {
  examples: ["outlay changes summary --repo example/service"],
  before: catchUp,
});
