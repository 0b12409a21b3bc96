import type { ExpressionBuilder } from "kysely";
import { addDays, endOfMonth, monthOf } from "@/lib/time/zone";
import { GRAINS, type Grain, SMALLEST_GRAIN } from "../ledger/grains";
import { MEASURES } from "../ledger/measures";
import { readRollUpZone } from "../ledger/roll-up";
import { addByComponent } from "../ledger/split";
import type { Sql, Tables } from "../store";
import { FIRST_DAY, LAST_DAY, needsComponents, type Plan, type PlannedRow } from "./plan";
import { splitRows } from "./split-rows";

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

/**
 * The condition on the roll-up's rows that answer a plan. Undefined when no grain keeps what the
 * plan needs, or the roll-up's days are another zone's.
 */
export async function cellsFor(sql: Sql, plan: Plan, grains = GRAINS) {
  const needed = [...plan.columns, ...plan.where.map(([column]) => column)];
  const grain = grains.find(
    ({ columns, hasComponents }) =>
      hasComponents === needsComponents(plan) && needed.every((column) => columns.includes(column)),
  );
  if (!grain) return undefined;
  const cutsDays = plan.period ?? plan.since ?? plan.until;
  if (cutsDays && plan.zone !== (await readRollUpZone(sql))) return undefined;

  // Given the days one by one, a database can look up each run and not scan them all.
  const namesRuns = plan.where.some(([column]) => column === "run");
  const daysWithSpend = sql
    .selectFrom("RollUp")
    .select("period")
    .distinct()
    .where("kind", "=", SMALLEST_GRAIN.dayKind);

  return (where: ExpressionBuilder<Tables, "RollUp" | "RollUpComponents">) =>
    where.and([
      where.or(
        spansOf(grain, plan).map(({ kind, from, to }) =>
          where("kind", "=", kind).and(
            namesRuns
              ? where(
                  "period",
                  "in",
                  daysWithSpend.where(({ between }) => between("period", from, to)),
                )
              : where.between("period", from, to),
          ),
        ),
      ),
      ...plan.where.map(([column, values]) => where(column, "in", values)),
    ]);
}

type Cells = NonNullable<Awaited<ReturnType<typeof cellsFor>>>;

function sumParts(sql: Sql, plan: Plan, cells: Cells): Promise<PlannedRow[]> {
  const groups = [...plan.columns, ...(plan.period ? (["period"] as const) : [])];
  return sql
    .selectFrom("RollUp")
    .where(cells)
    .select(groups)
    .select(({ fn }) => MEASURES.map((measure) => fn.sum<number>(measure).as(measure)))
    .$if(groups.length > 0, (query) => query.groupBy(groups))
    .$if(plan.split === "part", (query) => query.select("part as component").groupBy("part"))
    .having(({ fn }) => fn.countAll(), ">", 0)
    .execute();
}

async function sumComponents(sql: Sql, plan: Plan, cells: Cells): Promise<PlannedRow[]> {
  const rows = await sql
    .selectFrom("RollUpComponents")
    .where(cells)
    .select(["components", "period", ...plan.columns])
    .execute();
  return splitRows(
    rows,
    plan,
    ({ period }) => period,
    (split, { components }) => addByComponent(split, plan.entriesIn(components)),
  );
}

export async function sumRollUp(sql: Sql, plan: Plan, grains = GRAINS) {
  const cells = await cellsFor(sql, plan, grains);
  return cells && (needsComponents(plan) ? sumComponents : sumParts)(sql, plan, cells);
}
