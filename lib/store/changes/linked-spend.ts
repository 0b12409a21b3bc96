import { sql as raw } from "kysely";
import type { LinkedSpend } from "@/lib/changes/facts";
import { NANO_USD } from "@/lib/ledger/rows";
import type { Sql } from "@/lib/store/store";

const IS_REWORK = raw`("role" = 'remediator' OR "afterFirstReview" = 1)`;
const ALL_TOKENS = raw`"input" + "cacheRead" + "cacheWrite5m" + "cacheWrite1h" + "output"`;

const sumOf = (term: unknown) => raw<number>`cast(coalesce(sum(${term}), 0) as double precision)`;
export const sumOfColumn = (column: string) => sumOf(raw.ref(column));

/** Each change's spend, by key. With `until`, only quarter hours that had begun by then. */
export async function readLinkedSpend(sql: Sql, until?: number): Promise<Map<string, LinkedSpend>> {
  const rows = await sql
    .selectFrom("Slice")
    .select([
      "change",
      sumOfColumn("nanoUsd").as("all"),
      sumOf(raw`CASE WHEN ${IS_REWORK} THEN "nanoUsd" ELSE 0 END`).as("rework"),
      sumOf(
        raw`CASE WHEN ${IS_REWORK} THEN 0 WHEN "role" = 'explorer' THEN "nanoUsd" ELSE "searchNanoUsd" END`,
      ).as("rediscovery"),
      sumOf(raw`CASE WHEN "role" = 'explorer' THEN ${ALL_TOKENS} ELSE "searchTokens" END`).as(
        "tokens",
      ),
      sumOfColumn("calls").as("calls"),
      sumOfColumn("unpricedCalls").as("unpricedCalls"),
      sumOfColumn("unloggedNanoUsd").as("unlogged"),
    ])
    .where("change", ">", "")
    .$if(until !== undefined, (query) => query.where("quarter", "<=", until ?? 0))
    .groupBy("change")
    .execute();
  return new Map(
    rows.map((row) => [
      row.change,
      {
        usd: row.all / NANO_USD,
        generation: (row.all - row.rework - row.rediscovery) / NANO_USD,
        rediscovery: row.rediscovery / NANO_USD,
        rework: row.rework / NANO_USD,
        rediscoveryTokens: row.tokens,
        calls: row.calls,
        unpricedCalls: row.unpricedCalls,
        unloggedUsd: row.unlogged / NANO_USD,
      },
    ]),
  );
}
