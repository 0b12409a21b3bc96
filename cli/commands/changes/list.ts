import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import { tableText } from "@/cli/output/table";
import { formatCount } from "@/lib/format/numbers";
import list from "@/lib/reports/changes/list";
import { listTable } from "@/lib/reports/changes/list-table";

const ROWS_IN_A_TERMINAL = 30;

export default reportCommand(list, {
  examples: [
    "outlay changes list --repo example/service --since 2026-06-01",
    "outlay changes list --state closed --sort total --limit 10",
  ],
  before: catchUp,
  text(result, { limit = ROWS_IN_A_TERMINAL }) {
    const table = listTable({ ...result, changes: result.changes.slice(0, limit) });
    const shown = `Showing ${formatCount(limit)} of ${formatCount(result.listed)}: --limit shows more, and --csv all.`;
    return tableText({
      ...table,
      notes: [...(result.listed > limit ? [shown] : []), ...(table.notes ?? [])],
    });
  },
});
