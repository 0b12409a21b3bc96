import type { SliceColumn } from "../ledger/grains";
import { type Split, sumsOf } from "../ledger/split";
import type { Plan, PlannedRow } from "./plan";

/** Sums rows that hold their components as JSON, keeping apart what the plan does. */
export function splitRows<Row extends Record<SliceColumn, string>>(
  stored: readonly Row[],
  plan: Plan,
  periodOf: (row: Row) => string,
  add: (split: Split, row: Row) => void,
): PlannedRow[] {
  const groups = new Map<string, { row: Row; period?: string; split: Split }>();
  for (const row of stored) {
    const period = plan.period && periodOf(row);
    const name = `${period} ${plan.columns.map((column) => row[column]).join("\0")}`;
    add(groups.getOrInsertComputed(name, () => ({ row, period, split: new Map() })).split, row);
  }
  const rows: PlannedRow[] = [];
  for (const { row, period, split } of groups.values()) {
    for (const { component, tool, measures } of sumsOf(split)) {
      const sum: PlannedRow = Object.assign(measures, { component, tool, period });
      for (const column of plan.columns) sum[column] = row[column];
      rows.push(sum);
    }
  }
  return rows;
}
