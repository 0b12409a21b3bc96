import { entryOf } from "@/lib/collections/groups";
import { daysIn, endOfDay, startOfDay } from "@/lib/time/zone";
import { CALL_MEASURES, MEASURES } from "../ledger/measures";
import { joinComponents } from "../ledger/slices";
import { addByComponent, addByPart, type Split, sumsOf } from "../ledger/split";
import type { Sql } from "../store";
import type { Plan, PlannedRow } from "./plan";

export function slicesOf(sql: Sql, { since, until, zone, where }: Plan) {
  let query = sql.selectFrom("Slice");
  if (since) query = query.where("quarter", ">=", startOfDay(since, zone));
  if (until) query = query.where("quarter", "<", endOfDay(until, zone));
  for (const [column, values] of where) query = query.where(column, "in", values);
  return query;
}

async function sumWhole(sql: Sql, plan: Plan): Promise<PlannedRow[]> {
  const groups = [...plan.columns, ...(plan.period ? (["quarter"] as const) : [])];
  const query = slicesOf(sql, plan)
    .select(groups)
    .select(({ fn }) => MEASURES.map((measure) => fn.sum<number>(measure).as(measure)))
    .having(({ fn }) => fn.countAll(), ">", 0);
  const rows = await (groups.length > 0 ? query.groupBy(groups) : query).execute();
  if (!plan.period) return rows;
  const dayOf = daysIn(plan.zone);
  return rows.map((row) => Object.assign(row, { period: dayOf(row.quarter) }));
}

async function sumSplit(sql: Sql, plan: Plan): Promise<PlannedRow[]> {
  const slices = await joinComponents(slicesOf(sql, plan))
    .select(["components", ...plan.columns])
    .select(plan.period ? ["quarter"] : [])
    .select(plan.split === "part" ? CALL_MEASURES : [])
    .execute();
  const dayOf = daysIn(plan.zone);
  const groups = new Map<string, { slice: (typeof slices)[number]; split: Split }>();
  const periodOf = (quarter: number) => plan.period && dayOf(quarter);
  for (const slice of slices) {
    const entries = plan.entriesIn(slice.components);
    if (entries.length === 0 && plan.split !== "part") continue;
    const name = `${periodOf(slice.quarter)} ${plan.columns.map((column) => slice[column]).join("\0")}`;
    const { split } = entryOf(groups, name, () => ({ slice, split: new Map() }));
    if (plan.split === "part") addByPart(split, slice, entries);
    else addByComponent(split, entries);
  }
  const rows: PlannedRow[] = [];
  for (const { slice, split } of groups.values()) {
    for (const { component, tool, measures } of sumsOf(split)) {
      const row: PlannedRow = Object.assign(measures, {
        component,
        tool,
        period: periodOf(slice.quarter),
      });
      for (const column of plan.columns) row[column] = slice[column];
      rows.push(row);
    }
  }
  return rows;
}

export function sumSlices(sql: Sql, plan: Plan): Promise<PlannedRow[]> {
  return plan.split ? sumSplit(sql, plan) : sumWhole(sql, plan);
}
