import { sql as raw } from "kysely";
import { entryOf } from "@/lib/collections/groups";
import { NANO_USD } from "@/lib/ledger/rows";
import type { SpendFilter } from "@/lib/ledger/spend";
import { type Tokens, weigh } from "@/lib/ledger/tokens";
import { addMeasures, isEmpty, noMeasures } from "../ledger/measures";
import { weighed } from "../ledger/weighed";
import { sumMeasures } from "../spend";
import type { Sql } from "../store";
import { sumIndexedRuns } from "./from-day-index";
import { cellsFor } from "./from-roll-up";
import { type Plan, planOf } from "./plan";

type Extra = "calls" | "addedTokens";

/** What runs are ranked by. */
export interface RunTotal extends Partial<Record<Extra, number>> {
  run: string;
  usd: number;
  inputEquivalents: number;
}

async function totalInMemory(sql: Sql, plan: Plan, filter: SpendFilter, weights: Tokens) {
  const { sums, rest } = await sumIndexedRuns(sql, plan, filter);
  for (const span of rest) {
    for (const { keys, sum } of await sumMeasures(sql, ["run"], { ...filter, ...span })) {
      addMeasures(entryOf(sums, keys[0] ?? "", noMeasures), sum);
    }
  }
  const totals: RunTotal[] = [];
  for (const [run, sum] of sums) {
    if (isEmpty(sum)) continue;
    const { nanoUsd, calls, addedTokens } = sum;
    const inputEquivalents = weigh(sum, weights);
    totals.push({ run, usd: nanoUsd / NANO_USD, inputEquivalents, calls, addedTokens });
  }
  return totals;
}

/** Every run with spend that passes the filter. It reads less than `sumSpend` where it can. */
export async function totalRuns(
  sql: Sql,
  filter: SpendFilter,
  weights: Tokens,
  extras: readonly Extra[],
): Promise<RunTotal[]> {
  const plan = planOf(["run"], filter);
  const { part = [] } = filter;
  const cells = plan.period ? undefined : await cellsFor(sql, plan);
  if (!cells) return totalInMemory(sql, plan, filter, weights);
  if (plan.where.some(([, values]) => values.length === 0)) return [];
  return sql
    .selectFrom("RollUp")
    .where(cells)
    .$if(part.length > 0, (query) => query.where("part", "in", part))
    .select(({ fn }) => [
      "run",
      raw<number>`sum("nanoUsd") / ${raw.lit(NANO_USD)}`.as("usd"),
      fn.sum<number>(weighed(weights)).as("inputEquivalents"),
      ...extras.map((extra) => fn.sum<number>(extra).as(extra)),
    ])
    .groupBy("run")
    .execute();
}
