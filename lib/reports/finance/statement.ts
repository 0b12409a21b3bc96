import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { ALLOCATIONS } from "@/lib/finance/allocation";
import { basisColumns, basisOf } from "@/lib/finance/sheets/assumptions";
import type { Sheet } from "@/lib/finance/sheets/column";
import * as sheets from "@/lib/finance/sheets/sheets";
import { caveatsOf, leadOf } from "@/lib/finance/wording";
import { defineReport } from "../define";
import { toggle } from "../fields";
import { BOOKS, downloads, type WithBooks } from "./downloads";
import { readStatement, statementFields } from "./read-statement";

const TABLES = ["month", ...ALLOCATIONS, "charge", "seat", "line"] as const;

function sheetBy(by: (typeof TABLES)[number], statement: WithBooks): Sheet {
  if (by === "month") return sheets.monthsSheet(statement);
  if (by === "charge") return sheets.chargesSheet(statement);
  if (by === "seat") return sheets.seatsSheet(statement);
  if (by === "line") return sheets.linesSheet(statement, statement[BOOKS]);
  return sheets.allocationSheet(statement, by);
}

export default defineReport({
  summary: "What was paid, against what the same usage costs at API prices",
  audience: "finance",
  input: z.strictObject({
    ...statementFields,
    by: z.enum(TABLES).default("month").describe("What each row of the table stands for"),
    check: toggle.describe("Show budgets, by default this month's, and exit 1 if one is exceeded"),
  }),

  async run(context, input): Promise<WithBooks> {
    if (input.check && input.group) throw new UserError("Give check or group, not both");
    const { statement, books } = await context.store.snapshot((sql) =>
      readStatement(sql, context, input),
    );
    if (input.check && statement.budgets.length === 0) {
      throw new UserError(
        "No budget applies, so there is nothing to check. Set one on the Finance page, or with: outlay config set finance.budgets '[{ amount: 1000 }]'",
      );
    }
    return { ...statement, [BOOKS]: books };
  },

  table(statement, { by, check }) {
    const sheet = check ? sheets.budgetsSheet(statement) : sheetBy(by, statement);
    const further = basisColumns(statement);
    const values = further.map((column) => column.value(null));
    return {
      lead: sheet.lead ?? leadOf(statement),
      columns: [...sheet.columns, ...further],
      rows: sheet.rows.map((row) => [...row, ...values]),
      total: sheet.total,
      notes: [
        ...(sheet.notes ?? []),
        ...caveatsOf(statement),
        ...basisOf(statement).map(([subject, detail]) => `${subject}: ${detail}`),
      ],
    };
  },

  downloads,
});
