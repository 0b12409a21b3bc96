import { actionCommand } from "@/cli/frame/action-command";
import { tableText } from "@/cli/output/table";
import action from "@/lib/actions/finance/close";
import { formatMonth } from "@/lib/format/dates";
import { checklistTable } from "@/lib/reports/finance/checklist";

export default actionCommand(action, {
  examples: ["outlay finance close 2026-06"],
  arguments: ["month"],
  text: (checklist) =>
    `${tableText(checklistTable(checklist))}\n\n${formatMonth(checklist.month)} is closed. Later logs and prices will appear as an adjustment beside it.`,
});
