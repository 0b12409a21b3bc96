import { sql as raw } from "kysely";
import type { SpendFilter } from "@/lib/ledger/spend";
import { inChunks } from "./lists";
import { spanOf } from "./savings/chosen-runs";
import type { Sql, Tables } from "./store";

export type StoredRun = Tables["Run"];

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
