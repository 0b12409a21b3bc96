import { NANO_USD } from "@/lib/ledger/rows";
import type { Dimension, SpendFilter, SpendRow } from "@/lib/ledger/spend";
import { type Component, partOf, type Role } from "@/lib/ledger/vocabulary";
import { monthOf, weekOf } from "@/lib/time/zone";
import { addMeasures, isEmpty, type Measures } from "./ledger/measures";
import { sumDayIndex } from "./spend/from-day-index";
import { sumRollUp } from "./spend/from-roll-up";
import { sumSlices } from "./spend/from-slices";
import { type Plan, type PlannedRow, planOf } from "./spend/plan";
import type { Sql } from "./store";

const FILTERED_AFTER_READING = ["part", "day", "week", "month"] as const;

interface Group {
  name: string;
  keys: string[];
  sum: Measures;
}

function readerOf(dimension: Dimension, plan: Plan): (row: PlannedRow) => string {
  switch (dimension) {
    case "day":
      return (row) => row.period ?? "";
    case "week":
      return (row) => weekOf(row.period ?? "");
    case "month":
      return (row) => monthOf(row.period ?? "");
    case "part":
      if (plan.split === "part") return (row) => row.component ?? "";
      return (row) => partOf(row.role as Role, row.component as Component);
    default:
      return (row) => row[dimension] ?? "";
  }
}

function spendOf(sum: Measures) {
  const { input, cacheRead, cacheWrite5m, cacheWrite1h, output } = sum;
  return {
    tokens: { input, cacheRead, cacheWrite5m, cacheWrite1h, output },
    usd: sum.nanoUsd / NANO_USD,
    addedTokens: sum.addedTokens,
    calls: sum.calls,
    unpricedCalls: sum.unpricedCalls,
    unloggedUsd: sum.unloggedNanoUsd / NANO_USD,
    missingWorkers: sum.missingWorkers,
  };
}

/** The spend that passes the filter, with a row for each combination of `by` that has any. */
export async function sumSpend<By extends Dimension>(
  sql: Sql,
  by: readonly By[],
  filter: SpendFilter,
): Promise<SpendRow<By>[]> {
  const plan = planOf(by, filter);
  if (plan.where.some(([, values]) => values.length === 0)) return [];
  const rows =
    (await sumRollUp(sql, plan)) ?? (await sumDayIndex(sql, plan)) ?? (await sumSlices(sql, plan));

  const tests = FILTERED_AFTER_READING.flatMap((dimension) => {
    const wanted = new Set(filter[dimension]);
    const read = readerOf(dimension, plan);
    return wanted.size > 0 ? [(row: PlannedRow) => wanted.has(read(row))] : [];
  });
  const readers = by.map((dimension) => readerOf(dimension, plan));
  const groups = new Map<string, Group>();
  for (const row of rows) {
    if (!tests.every((passes) => passes(row))) continue;
    const keys = readers.map((read) => read(row));
    const name = keys.join("\0");
    const group = groups.get(name);
    if (group) addMeasures(group.sum, row);
    else groups.set(name, { name, keys, sum: row });
  }
  return [...groups.values()]
    .filter(({ sum }) => !isEmpty(sum))
    .sort((first, second) => (first.name < second.name ? -1 : 1))
    .map(({ keys, sum }) => {
      const row = spendOf(sum) as SpendRow<By>;
      const named: Record<By, string> = row;
      by.forEach((dimension, index) => {
        named[dimension] = keys[index] ?? "";
      });
      return row;
    });
}
