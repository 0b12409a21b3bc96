import type { Invoice } from "@/lib/finance/reconcile";
import type { Sql } from "../store";

export function readInvoices(sql: Sql, first: string, last: string): Promise<Invoice[]> {
  return sql
    .selectFrom("Invoice")
    .select(["id", "month", "source", "amount", "currency", "reference"])
    .where((where) => where.between("month", first, last))
    .orderBy("month")
    .orderBy("enteredAt")
    .execute();
}

export async function addInvoice(sql: Sql, invoice: Invoice, enteredAt: number): Promise<void> {
  await sql
    .insertInto("Invoice")
    .values({ ...invoice, enteredAt })
    .execute();
}

/** Whether there was one. */
export async function removeInvoice(sql: Sql, id: string): Promise<boolean> {
  const removed = await sql.deleteFrom("Invoice").where("id", "=", id).returning("id").execute();
  return removed.length > 0;
}
