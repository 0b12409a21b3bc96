import type { ExpressionBuilder } from "kysely";
import { addDays, endOfMonth, monthOf } from "@/lib/time/zone";
import { GRAINS, type Grain } from "../ledger/grains";
import { MEASURES } from "../ledger/measures";
import { readRollUpZone } from "../ledger/roll-up";
import type { Sql, Tables } from "../store";
import type { Plan, PlannedRow } from "./plan";

const FIRST_DAY = "0001-01-01";
const LAST_DAY = "9998-12-31";

/** Whole months where the plan allows them, and days at either end. */
function spansOf(grain: Grain, { since = FIRST_DAY, until = LAST_DAY, period }: Plan) {
  const days = (from: string, to: string) => ({ kind: grain.dayKind, from, to });
  const firstWhole = addDays(endOfMonth(monthOf(addDays(since, -1))), 1);
  const lastWhole = addDays(`${monthOf(addDays(until, 1))}-01`, -1);
  if (grain.monthKind === undefined || period === "day" || firstWhole > lastWhole) {
    return [days(since, until)];
  }
  return [
    days(since, addDays(firstWhole, -1)),
    { kind: grain.monthKind, from: monthOf(firstWhole), to: monthOf(lastWhole) },
    days(addDays(lastWhole, 1), until),
  ].filter(({ from, to }) => from <= to);
}

/** Undefined when no roll-up keeps what the plan needs, or its days are another zone's. */
export async function rollUpOf(sql: Sql, plan: Plan, grains = GRAINS) {
  const needed = [...plan.columns, ...plan.where.map(([column]) => column)];
  const needsComponents = plan.split === "component" || plan.split === "tool";
  const grain = grains.find(
    ({ columns, hasComponents }) =>
      hasComponents === needsComponents && needed.every((column) => columns.includes(column)),
  );
  if (!grain) return undefined;
  const cutsDays = plan.period ?? plan.since ?? plan.until;
  if (cutsDays && plan.zone !== (await readRollUpZone(sql))) return undefined;

  const inSpans = (where: ExpressionBuilder<Tables, "RollUp">) =>
    where.or(
      spansOf(grain, plan).map(({ kind, from, to }) =>
        where("kind", "=", kind).and(where.between("period", from, to)),
      ),
    );
  let rows = sql.selectFrom("RollUp").where(inSpans);
  for (const [column, values] of plan.where) rows = rows.where(column, "in", values);
  // Kysely refuses to be awaited, so the query is wrapped.
  return { rows };
}

export async function sumRollUp(
  sql: Sql,
  plan: Plan,
  grains = GRAINS,
): Promise<PlannedRow[] | undefined> {
  const rollUp = await rollUpOf(sql, plan, grains);
  if (!rollUp) return undefined;
  const groups = [
    ...plan.columns,
    ...(plan.period ? (["period"] as const) : []),
    ...(plan.split ? (["component"] as const) : []),
    ...(plan.split === "tool" ? (["tool"] as const) : []),
  ];
  const query = rollUp.rows
    .select(groups)
    .select(({ fn }) => MEASURES.map((measure) => fn.sum<number>(measure).as(measure)))
    .having(({ fn }) => fn.countAll(), ">", 0);
  return (groups.length > 0 ? query.groupBy(groups) : query).execute();
}
