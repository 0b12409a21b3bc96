import type { FindingKind, Place } from "@/lib/findings/finding";
import type { SpendFilter } from "@/lib/ledger/spend";
import type { Tokens } from "@/lib/ledger/tokens";
import { weighed } from "../ledger/weighed";
import { planOf } from "../spend/plan";
import type { Sql } from "../store";
import { chosenRuns, spanOf } from "./chosen-runs";

export interface FindingsQuery {
  filter: SpendFilter;
  kinds: readonly FindingKind[];
  weights: Tokens;
}

function matching(sql: Sql, { filter, kinds }: FindingsQuery) {
  const [start, end] = spanOf(filter);
  let query = chosenRuns(sql, filter)
    .innerJoin("Finding", (join) =>
      join.onRef("Finding.family", "=", "Run.family").onRef("Finding.run", "=", "Run.id"),
    )
    .where("lastAt", ">=", start)
    .where("firstAt", "<", end);
  if (kinds.length > 0) query = query.where("kind", "in", kinds);
  for (const [column, roles] of planOf([], filter).where) {
    if (column !== "role") continue;
    query = query.where((row) => row.or(roles.map((role) => row("roles", "like", `% ${role} %`))));
  }
  return query;
}

/** Totals of each kind. Findings of one kind never overlap, so these may be added up. */
export async function sumFindings(sql: Sql, query: FindingsQuery) {
  const rows = await matching(sql, query)
    .select(({ fn }) => [
      "kind",
      fn.countAll().as("runs"),
      fn.sum("unpriced").as("unpricedRuns"),
      fn.sum("usd").as("usd"),
      fn.sum(weighed(query.weights)).as("inputEquivalents"),
    ])
    .groupBy("kind")
    .execute();
  return rows.map((row) => ({
    kind: row.kind as FindingKind,
    runs: Number(row.runs),
    unpricedRuns: Number(row.unpricedRuns),
    usd: Number(row.usd),
    inputEquivalents: Number(row.inputEquivalents),
  }));
}

export async function readLargestFindings(sql: Sql, query: FindingsQuery, limit?: number) {
  const rows = await matching(sql, query)
    .select(["kind", "Finding.run", "title", "project", "usd", "unpriced", "count", "tokens"])
    .select(["firstAt", "places", weighed(query.weights).as("inputEquivalents")])
    .orderBy("usd", "desc")
    .orderBy("inputEquivalents", "desc")
    .orderBy("Finding.run")
    // Under any limit, however high, SQLite sorts in a way that is slow for many rows.
    .$if(limit !== undefined, (sorted) => sorted.limit(limit ?? 0))
    .execute();
  return rows.map((row) => ({
    ...row,
    kind: row.kind as FindingKind,
    unpriced: row.unpriced === 1,
    places: JSON.parse(row.places) as Place[],
  }));
}
