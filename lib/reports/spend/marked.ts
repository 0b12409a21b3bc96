import type { Amounts } from "@/lib/format/units";
import type { Dimension, Spend, SpendFilter, SpendRow } from "@/lib/ledger/spend";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";
import { partOfCalls, wholeCalls } from "./totals";

export type MarkedSpend = Spend & Pick<Amounts, "isUnpriced">;

/**
 * As `sumSpend`, and tells unknown dollars from a price of zero. Unpriced calls are not counted by
 * component, so a piece of some calls takes its mark from the whole of them.
 */
export async function sumMarkedSpend<By extends Dimension>(
  sql: Sql,
  by: readonly By[],
  filter: SpendFilter,
): Promise<(SpendRow<By> & MarkedSpend)[]> {
  const rows = await sumSpend(sql, by, filter);
  const ofCalls = by.filter((name) => name !== "component" && name !== "tool");
  const keyOf = (row: Record<By, string>) =>
    ofCalls.map((name) => (name === "part" ? partOfCalls(row[name]) : row[name])).join("\0");
  const isInDoubt = rows.some(({ usd, calls }) => usd === 0 && calls === 0);
  const whole = isInDoubt ? await sumSpend(sql, ofCalls, wholeCalls(filter)) : rows;
  const unpriced = new Set(whole.filter(({ unpricedCalls }) => unpricedCalls > 0).map(keyOf));
  return rows.map((row) =>
    Object.assign(row, { isUnpriced: row.usd === 0 && unpriced.has(keyOf(row)) }),
  );
}
