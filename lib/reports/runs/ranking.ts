import { compareText } from "@/lib/collections/order";
import type { SpendFilter } from "@/lib/ledger/spend";
import type { RunSort } from "@/lib/runs/sorts";
import { median } from "@/lib/stats/quantiles";
import { readRunColumns } from "@/lib/store/runs";
import type { RunTotal } from "@/lib/store/spend/run-totals";
import type { Sql } from "@/lib/store/store";

const SEARCHED = ["id", "title", "project", "repo", "person"] as const;

/** Keeps the runs that have every word. Not in SQL, where only ASCII would ignore case. */
export async function searchRuns(
  sql: Sql,
  filter: SpendFilter,
  runs: RunTotal[],
  search: string,
): Promise<RunTotal[]> {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return runs;
  const labels = await readRunColumns(sql, SEARCHED, filter);
  return runs.filter(({ run }) => {
    const text = Object.values(labels.get(run) ?? {})
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

async function sortValueOf(
  sql: Sql,
  filter: SpendFilter,
  sort: RunSort,
): Promise<(total: RunTotal) => number> {
  if (sort === "usd" || sort === "inputEquivalents" || sort === "addedTokens" || sort === "calls") {
    return (total) => total[sort] ?? 0;
  }
  const stored = await readRunColumns(sql, [sort], filter);
  return ({ run }) => stored.get(run)?.[sort] ?? 0;
}

/** Largest first. Ties are broken in one way always, so that pages never overlap. */
export async function sortRuns(
  sql: Sql,
  filter: SpendFilter,
  runs: RunTotal[],
  sort: RunSort,
): Promise<RunTotal[]> {
  const sortValue = await sortValueOf(sql, filter, sort);
  return runs
    .map((total) => ({ total, value: sortValue(total) }))
    .sort(
      (a, b) =>
        b.value - a.value ||
        b.total.inputEquivalents - a.total.inputEquivalents ||
        compareText(a.total.run, b.total.run),
    )
    .map(({ total }) => total);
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
