import { catchUp } from "@/cli/frame/catch-up";
import { reportCommand } from "@/cli/frame/report-command";
import { tableText } from "@/cli/output/table";
import type { Sheet } from "@/lib/finance/sheets/column";
import { reviewSheets } from "@/lib/finance/sheets/sheets";
import report from "@/lib/reports/finance/statement";

function sectionText(sheet: Sheet): string {
  return tableText({ ...sheet, lead: [sheet.name, sheet.lead].filter(Boolean).join(": ") });
}

export default reportCommand(report, {
  examples: [
    "outlay finance --month 2026-06",
    "outlay finance --since 2026-01-01 --until 2026-06-30 --by project",
    "outlay finance --month 2026-06 --out june.xlsx",
    "outlay finance --month 2026-06 --format focus --out june.csv",
    "outlay finance --check",
  ],
  before: catchUp,
  text(statement, input) {
    const tables = report.table ? [tableText(report.table(statement, input))] : [];
    const isWhole = input.by === "month" && !input.check;
    return [...tables, ...(isWhole ? reviewSheets(statement).map(sectionText) : [])].join("\n\n\n");
  },
  saysNo: ({ budgets }, { check }) => check && budgets.some(({ state }) => state === "exceeded"),
});
