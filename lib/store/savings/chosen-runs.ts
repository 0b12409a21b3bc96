import type { SpendFilter } from "@/lib/ledger/spend";
import { runName } from "@/lib/runs/names";
import { endOfDay, startOfDay } from "@/lib/time/zone";
import { inChunks } from "../lists";
import { planOf } from "../spend/plan";
import type { Sql } from "../store";

/** The instants between which a filter's days lie. The end is exclusive. */
export function spanOf(filter: SpendFilter): [start: number, end: number] {
  const { since, until, zone } = planOf([], filter);
  return [since ? startOfDay(since, zone) : 0, until ? endOfDay(until, zone) : 8.64e15];
}

/** The runs that have a call that passes the filter, as a query on `Run` to build on. */
export function chosenRuns(sql: Sql, filter: SpendFilter) {
  const { where, since, until } = planOf([], filter);
  let runs = sql.selectFrom("Run");
  if (where.length === 0 && !since && !until) return runs;
  const [start, end] = spanOf(filter);
  const ofCalls: [column: "model" | "role", values: readonly string[]][] = [];
  for (const [column, given] of where) {
    const values = given.length > 0 ? given : [""];
    if (column === "model" || column === "role") ofCalls.push([column, values]);
    else runs = runs.where(column === "run" ? "Run.id" : `Run.${column}`, "in", values);
  }
  runs = runs.where("Run.startedAt", "<", end).where("Run.endedAt", ">=", start);
  return runs.where(({ eb, exists, selectFrom, lit }) => {
    let slices = selectFrom("Slice")
      .select("Slice.family")
      .whereRef("Slice.family", "=", "Run.family")
      .whereRef("Slice.run", "=", "Run.id")
      // As a sum, so that the database goes by family and not by the index on time.
      .where((slice) => slice.between(slice("Slice.quarter", "+", lit(0)), start, end - 1));
    for (const [column, values] of ofCalls) slices = slices.where(`Slice.${column}`, "in", values);
    if (ofCalls.length > 0) return exists(slices);
    // Most runs need no look at their slices: their first call is in the span, and is their own.
    const opensInSpan = eb("Run.startedAt", ">=", start).and("Run.foreignCalls", "=", 0);
    // Given `exists` here, PostgreSQL would read all slices beforehand.
    return eb.or([opensInSpan, eb(slices.limit(1), "is not", null)]);
  });
}

export async function readRunLabels(sql: Sql, runs: readonly string[]) {
  const labels = new Map<string, { name: string; startedAt: number }>();
  for (const chunk of inChunks(runs)) {
    const rows = sql.selectFrom("Run").select(["id", "title", "project", "startedAt"]);
    for (const run of await rows.where("id", "in", chunk).execute()) {
      labels.set(run.id, { name: runName(run), startedAt: run.startedAt });
    }
  }
  return labels;
}

export async function readRunIds(sql: Sql, filter: SpendFilter): Promise<string[]> {
  const rows = await chosenRuns(sql, filter).select("Run.id").distinct().execute();
  return rows.map(({ id }) => id);
}

export function readRunStarts(sql: Sql, filter: SpendFilter) {
  return chosenRuns(sql, filter)
    .select(({ fn }) => ["Run.id", fn.min<number>("startedAt").as("startedAt")])
    .groupBy("Run.id")
    .execute();
}
