import type { Book } from "@/lib/finance/book";
import type { Closing } from "@/lib/finance/closing";
import { figuresOf } from "@/lib/finance/figures";
import { isoOf } from "@/lib/time/zone";
import type { Sql } from "../store";

interface Signature {
  at: number;
  who: string | null;
}

/** Every closing of these months, oldest first. */
export async function readClosings(sql: Sql, first: string, last: string): Promise<Closing[]> {
  const rows = await sql
    .selectFrom("MonthClose")
    .select(["month", "closedAt", "closedBy", "currency", "apiEquivalent", "paid"])
    .select(["reopenedAt", "reopenedBy", "reason"])
    .where((where) => where.between("month", first, last))
    .orderBy("month")
    .orderBy("position")
    .execute();
  return rows.map((row) => ({
    ...row,
    closedAt: isoOf(row.closedAt),
    reopenedAt: isoOf(row.reopenedAt),
  }));
}

/** The books of those of these months that are closed now, by month. */
export async function readFrozenBooks(sql: Sql, first: string, last: string) {
  const rows = await sql
    .selectFrom("MonthClose")
    .select(["month", "book"])
    .where((where) => where.between("month", first, last))
    .where("reopenedAt", "is", null)
    .execute();
  return new Map(rows.map(({ month, book }): [string, Book] => [month, JSON.parse(book)]));
}

export async function readFirstClosedMonth(sql: Sql): Promise<string | undefined> {
  const closed = sql.selectFrom("MonthClose").select("month").where("reopenedAt", "is", null);
  return (await closed.orderBy("month").limit(1).executeTakeFirst())?.month;
}

export async function freezeBook(sql: Sql, book: Book, { at, who }: Signature): Promise<void> {
  const { month, currency } = book;
  const { apiEquivalent, paid } = figuresOf(book.lines, currency);
  const position = (await readClosings(sql, month, month)).length;
  const closing = { month, position, closedAt: at, closedBy: who, currency, apiEquivalent, paid };
  await sql
    .insertInto("MonthClose")
    .values({ ...closing, book: JSON.stringify(book) })
    .execute();
}

/** Whether the month was closed. Its frozen book stays on record. */
export async function reopenMonth(sql: Sql, month: string, reason: string, { at, who }: Signature) {
  const reopened = await sql
    .updateTable("MonthClose")
    .set({ reopenedAt: at, reopenedBy: who, reason })
    .where("month", "=", month)
    .where("reopenedAt", "is", null)
    .returning("month")
    .execute();
  return reopened.length > 0;
}
