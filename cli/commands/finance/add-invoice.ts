import { actionCommand } from "@/cli/frame/action-command";
import { tableText } from "@/cli/output/table";
import action from "@/lib/actions/finance/add-invoice";
import { sheetOf } from "@/lib/finance/sheets/column";
import { reconciliationColumns } from "@/lib/finance/sheets/review-columns";

export default actionCommand(action, {
  examples: ["outlay finance invoice add 2026-06 1840.20 --source codex --currency USD"],
  arguments: ["month", "amount"],
  text: ({ id, currency, reconciliation }) =>
    tableText({
      ...sheetOf("Reconciliation", reconciliation, reconciliationColumns(currency)),
      lead: `Entered invoice ${id}.`,
    }),
});
