import { actionCommand } from "@/cli/frame/action-command";
import action from "@/lib/actions/finance/reopen";
import { formatMonth } from "@/lib/format/dates";

export default actionCommand(action, {
  examples: ["outlay finance reopen 2026-06 --reason 'Late logs from one laptop'"],
  arguments: ["month"],
  text: ({ month }) => `${formatMonth(month)} is open again.`,
});
