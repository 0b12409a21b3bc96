import { compareText } from "@/lib/collections/order";
import type { SpendFilter } from "@/lib/ledger/spend";
import type { RunSort } from "@/lib/runs/sorts";
import { median } from "@/lib/stats/quantiles";
import { readRunColumns } from "@/lib/store/runs";
import type { RunTotal } from "@/lib/store/spend/run-totals";
import type { Sql } from "@/lib/store/store";

const SEARCHED = ["id", "title", "project", "repo", "person"] as const;

const isTotal = (sort: RunSort) =>
  sort === "usd" || sort === "inputEquivalents" || sort === "addedTokens" || sort === "calls";

/**
 * The runs that have every word, largest first. Ties are broken in one way always, so that pages
 * never overlap. Words are not sought in SQL, where only ASCII would ignore case.
 */
export async function rankRuns(
  sql: Sql,
  filter: SpendFilter,
  runs: RunTotal[],
  { search, sort }: { search: string; sort: RunSort },
): Promise<RunTotal[]> {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const columns = [...(words.length > 0 ? SEARCHED : []), ...(isTotal(sort) ? [] : [sort])];
  const stored = columns.length > 0 ? await readRunColumns(sql, columns, filter) : undefined;
  const hasWords = ({ run }: RunTotal) => {
    const facts = stored?.get(run);
    const text = SEARCHED.map((column) => facts?.[column])
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const sortValue = (total: RunTotal) =>
    (isTotal(sort) ? total[sort] : stored?.get(total.run)?.[sort]) ?? 0;
  return (words.length > 0 ? runs.filter(hasWords) : runs)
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
    runs: amounts.length,
    total,
    median: median(amounts),
    /** The costliest tenth. */
    topRuns,
    topShare: total > 0 ? sumOf(ascending.subarray(-topRuns)) / total : null,
  };
}
