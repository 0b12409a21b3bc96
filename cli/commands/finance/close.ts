import { preparedActionCommand } from "@/cli/frame/action-command";
import { catchUp } from "@/cli/frame/catch-up";
import { withStore } from "@/cli/frame/store";
import { tableText } from "@/cli/output/table";
import action from "@/lib/actions/finance/close";
import { formatMonth } from "@/lib/format/dates";
import { checklistTable } from "@/lib/reports/finance/checklist";

export default preparedActionCommand(action, {
  examples: ["outlay finance close 2026-06"],
  arguments: ["month"],
  flags: action.input,
  async prepare(input) {
    await withStore(catchUp);
    return input;
  },
  text: (checklist) =>
    `${tableText(checklistTable(checklist))}\n\n${formatMonth(checklist.month)} is closed. Later logs and prices will appear as an adjustment beside it.`,
});
