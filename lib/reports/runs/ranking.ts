import type { RunSort } from "@/lib/runs/sorts";
import { median } from "@/lib/stats/quantiles";
import { type RunTotal, readRunColumns } from "@/lib/store/runs";
import type { Sql } from "@/lib/store/store";

const SEARCHED = ["id", "title", "project", "repo", "person"] as const;

/** Keeps the runs that have every word. Not in SQL, where only ASCII would ignore case. */
export async function searchRuns(sql: Sql, runs: RunTotal[], search: string): Promise<RunTotal[]> {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return runs;
  const labels = await readRunColumns(sql, SEARCHED);
  return runs.filter(({ run }) => {
    const text = Object.values(labels.get(run) ?? {})
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

async function sortValueOf(sql: Sql, sort: RunSort): Promise<(total: RunTotal) => number> {
  if (sort === "usd" || sort === "inputEquivalents" || sort === "addedTokens" || sort === "calls") {
    return (total) => total[sort] ?? 0;
  }
  const stored = await readRunColumns(sql, [sort]);
  return ({ run }) => stored.get(run)?.[sort] ?? 0;
}

/** Largest first. Ties are broken in one way always, so that pages never overlap. */
export async function sortRuns(sql: Sql, runs: RunTotal[], sort: RunSort): Promise<RunTotal[]> {
  const sortValue = await sortValueOf(sql, sort);
  return runs.toSorted(
    (a, b) =>
      sortValue(b) - sortValue(a) ||
      b.inputEquivalents - a.inputEquivalents ||
      (a.run < b.run ? -1 : 1),
  );
}

/** How unevenly spend is spread over runs. */
export function spreadOf(amounts: number[]) {
  const ascending = Float64Array.from(amounts).sort();
  const sumOf = (values: Float64Array) => values.reduce((sum, value) => sum + value, 0);
  const total = sumOf(ascending);
  const topRuns = Math.ceil(ascending.length / 10);
  return {
    total,
    median: median(amounts),
    /** The costliest tenth. */
    topRuns,
    topShare: total > 0 ? sumOf(ascending.subarray(-topRuns)) / total : null,
  };
}
