import { sql as raw } from "kysely";
import { NANO_USD } from "@/lib/ledger/rows";
import type { SpendFilter } from "@/lib/ledger/spend";
import { type Tokens, weigh } from "@/lib/ledger/tokens";
import { weighed } from "./ledger/weighed";
import { inChunks } from "./lists";
import { spanOf } from "./savings/chosen-runs";
import { sumSpend } from "./spend";
import { cellsFor } from "./spend/from-roll-up";
import { planOf } from "./spend/plan";
import type { Sql, Tables } from "./store";

export type StoredRun = Tables["Run"];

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
  const cells = plan.split || plan.period ? undefined : await cellsFor(sql, plan);
  if (!cells) {
    const rows = await sumSpend(sql, ["run"], filter);
    return rows.map((row) => ({ ...row, inputEquivalents: weigh(row.tokens, weights) }));
  }
  return sql
    .selectFrom("RollUp")
    .where(cells)
    .select(({ fn }) => [
      "run",
      raw<number>`sum("nanoUsd") / ${raw.lit(NANO_USD)}`.as("usd"),
      fn.sum<number>(weighed(weights)).as("inputEquivalents"),
      ...extras.map((extra) => fn.sum<number>(extra).as(extra)),
    ])
    .groupBy("run")
    .execute();
}

/** A run that two people sent has two rows. The one that its calls count for comes last, and wins. */
function runRows(sql: Sql) {
  return sql.selectFrom("Run").orderBy("foreignCalls", "desc").orderBy("family", "desc");
}

export async function readRuns(sql: Sql, ids: readonly string[]): Promise<Map<string, StoredRun>> {
  const runs = new Map<string, StoredRun>();
  for (const chunk of inChunks(ids)) {
    const rows = await runRows(sql).selectAll().where("id", "in", chunk).execute();
    for (const row of rows) runs.set(row.id, row);
  }
  return runs;
}

/** Some columns of every run that lasts into the filter's days. */
export async function readRunColumns<Column extends keyof StoredRun>(
  sql: Sql,
  columns: readonly Column[],
  filter: SpendFilter,
): Promise<Map<string, Pick<StoredRun, Column>>> {
  const selected: (keyof StoredRun)[] = ["id", ...columns];
  const [start, end] = spanOf(filter);
  const rows = await runRows(sql)
    .select([...new Set(selected)])
    .where("startedAt", "<", end)
    .where("endedAt", ">=", start)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** The run with this id, else a few whose ids start with it. */
export async function findRunIds(sql: Sql, start: string): Promise<string[]> {
  const ids = sql.selectFrom("Run").select("id").distinct().limit(5);
  const exact = await ids.where("id", "=", start).execute();
  const isStart = raw<boolean>`substr("id", 1, ${raw.lit(start.length)}) = ${start}`;
  const rows = exact.length > 0 ? exact : await ids.where(isStart).execute();
  return rows.map(({ id }) => id);
}
