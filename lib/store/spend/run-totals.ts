import { sql as raw } from "kysely";
import { NANO_USD } from "@/lib/ledger/rows";
import type { SpendFilter } from "@/lib/ledger/spend";
import { type Tokens, weigh } from "@/lib/ledger/tokens";
import { weighed } from "../ledger/weighed";
import { sumSpend } from "../spend";
import type { Sql } from "../store";
import { cellsFor } from "./from-roll-up";
import { planOf } from "./plan";

type Extra = "calls" | "addedTokens";

/** What runs are ranked by. */
export interface RunTotal extends Partial<Record<Extra, number>> {
  run: string;
  usd: number;
  inputEquivalents: number;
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
  if (!cells) {
    const rows = await sumSpend(sql, ["run"], filter);
    return rows.map((row) => Object.assign(row, { inputEquivalents: weigh(row.tokens, weights) }));
  }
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
