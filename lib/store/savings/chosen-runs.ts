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
  const { run: ids = [] } = filter;
  const runs = sql.selectFrom("Run").$if(ids.length > 0, (all) => all.where("Run.id", "in", ids));
  if (where.length === 0 && !since && !until) return runs;
  const [start, end] = spanOf(filter);
  return runs.where(({ exists, selectFrom, lit }) => {
    let slices = selectFrom("Slice")
      .select("Slice.family")
      .whereRef("Slice.family", "=", "Run.family")
      .whereRef("Slice.run", "=", "Run.id")
      // As a sum, so that the database goes by family and not by the index on time.
      .where((slice) => slice.between(slice("Slice.quarter", "+", lit(0)), start, end - 1));
    for (const [column, values] of where) {
      slices = slices.where(`Slice.${column}`, "in", values.length > 0 ? values : [""]);
    }
    return exists(slices);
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
