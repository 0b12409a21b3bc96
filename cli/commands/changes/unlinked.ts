import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import unlinked from "@/lib/reports/changes/unlinked";

export default reportCommand(unlinked, {
  examples: ["outlay changes unlinked --since 2026-06-01"],
  before: catchUp,
});
