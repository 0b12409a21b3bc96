import { daysIn, endOfDay, startOfDay } from "@/lib/time/zone";
import { CALL_MEASURES, MEASURES } from "../ledger/measures";
import { joinComponents } from "../ledger/slices";
import { addByComponent, addByPart } from "../ledger/split";
import type { Sql } from "../store";
import type { Plan, PlannedRow } from "./plan";
import { splitRows } from "./split-rows";

function slicesOf(sql: Sql, { since, until, zone, where }: Plan) {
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
  return splitRows(
    slices,
    plan,
    ({ quarter }) => dayOf(quarter),
    (split, slice) => {
      const entries = plan.entriesIn(slice.components);
      if (plan.split === "part") addByPart(split, slice, entries);
      else addByComponent(split, entries);
    },
  );
}

export function sumSlices(sql: Sql, plan: Plan): Promise<PlannedRow[]> {
  return plan.split ? sumSplit(sql, plan) : sumWhole(sql, plan);
}
