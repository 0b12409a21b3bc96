import * as z from "zod";
import { checksOf, SEAT_LOG_COLUMNS, seatLogsOf } from "@/lib/finance/checklist";
import { month } from "@/lib/finance/fields";
import { sheetOf } from "@/lib/finance/sheets/column";
import { leadOf } from "@/lib/finance/wording";
import type { Table } from "@/lib/format/table";
import type { Context } from "@/lib/store/context";
import type { Sql } from "@/lib/store/store";
import { defineReport } from "../define";
import type { Depth } from "./pages";
import { readStatement } from "./read-statement";
import { byPlan, sumUsage } from "./usage";

export async function readChecklist(sql: Sql, context: Context, month: string, depth?: Depth) {
  const { statement, books } = await readStatement(sql, context, { month, depth });
  const { since, until, timeZone: zone } = statement;
  const plans = books.flatMap(({ fees }) => fees.map(({ plan }) => plan));
  const by = new Set(["day", "person", ...byPlan({ plans })] as const);
  const uses = await sumUsage(sql, [...by], { since, until, zone });
  const checklist = {
    month,
    lead: leadOf(statement),
    seats: books.flatMap((book) => seatLogsOf(book, uses)),
    checks: checksOf(statement),
  };
  return { checklist, statement, books };
}

type Checklist = Awaited<ReturnType<typeof readChecklist>>["checklist"];

export function checklistTable({ lead, seats, checks }: Checklist): Table {
  const notes = checks.map(({ isFine, text }) => `${isFine ? "Fine: " : "Check:"} ${text}`);
  return { ...sheetOf("Seats", seats, SEAT_LOG_COLUMNS), lead, notes };
}

export default defineReport({
  summary: "What to look at before closing a month",
  audience: "finance",
  input: z.strictObject({ month: month.describe("The month, such as 2026-06") }),
  run: (context, input) =>
    context.store.snapshot(
      async (sql) => (await readChecklist(sql, context, input.month, "brief")).checklist,
    ),
  table: checklistTable,
});
