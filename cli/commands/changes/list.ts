import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import list from "@/lib/reports/changes/list";

export default reportCommand(list, {
  examples: [
    "outlay changes list --repo example/service --since 2026-06-01",
    "outlay changes list --state closed --sort total --limit 10",
  ],
  before: catchUp,
});
