import type { Role } from "@/lib/ledger/vocabulary";
import type { PriceBook } from "@/lib/prices/price-book";

const WORKERS: readonly Role[] = ["explorer", "planner", "implementer", "reviewer", "remediator"];

/**
 * The model levers worth ranking: for each kind of worker, one step down from its costliest model,
 * to a model of the same maker that these runs already use.
 */
export function modelLevers(
  spend: readonly { role: string; model: string; usd: number }[],
  prices: PriceBook,
  now: number,
): string[] {
  const priceOf = (model: string) => prices.ratesFor({ model }, now, 0)?.output ?? 0;
  const makerOf = (model: string) => /[a-z]+/i.exec(model)?.[0];
  const costliestFirst = spend.toSorted((a, b) => b.usd - a.usd);
  const used = [...new Set(costliestFirst.map(({ model }) => model))]
    .filter((model) => priceOf(model) > 0)
    .sort((a, b) => priceOf(b) - priceOf(a));
  return WORKERS.flatMap((role) => {
    const current = costliestFirst.find((row) => row.role === role)?.model;
    if (!current) return [];
    const cheaper = used.find(
      (model) => makerOf(model) === makerOf(current) && priceOf(model) < priceOf(current),
    );
    return cheaper ? [`model:${role}=${cheaper}`] : [];
  });
}
