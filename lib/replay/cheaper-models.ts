import type { Role } from "@/lib/ledger/vocabulary";
import type { PriceBook } from "@/lib/prices/price-book";

const WORKERS: readonly Role[] = ["explorer", "planner", "implementer", "reviewer", "remediator"];

type Spend = readonly { role: string; model: string; usd: number }[];

/** Returns a function from a model to those in use that are its maker's and cost less, dearest first. */
function stepsDown(spend: Spend, prices: PriceBook, now: number) {
  const priceOf = (model: string) => prices.ratesFor({ model }, now, 0)?.output ?? 0;
  const makerOf = (model: string) => /[a-z]+/i.exec(model)?.[0];
  const used = [...new Set(spend.map(({ model }) => model))]
    .filter((model) => priceOf(model) > 0)
    .sort((a, b) => priceOf(b) - priceOf(a));
  return (current: string) =>
    used.filter(
      (model) => makerOf(model) === makerOf(current) && priceOf(model) < priceOf(current),
    );
}

const leverOf = (role: string, model: string) => `model:${role}=${model}`;

/**
 * The model levers worth ranking: for each kind of worker, one step down from its costliest model,
 * to a model of the same maker that these runs already use.
 */
export function modelLevers(spend: Spend, prices: PriceBook, now: number): string[] {
  const costliestFirst = spend.toSorted((a, b) => b.usd - a.usd);
  const below = stepsDown(costliestFirst, prices, now);
  return WORKERS.flatMap((role) => {
    const current = costliestFirst.find((row) => row.role === role)?.model;
    const [cheaper] = current ? below(current) : [];
    return cheaper ? [leverOf(role, cheaper)] : [];
  });
}

/** Every lever that `modelLevers` could give for some part of this spend. */
export function possibleModelLevers(spend: Spend, prices: PriceBook, now: number): string[] {
  const below = stepsDown(spend, prices, now);
  const cheaper = new Set(spend.flatMap(({ model }) => below(model)));
  return WORKERS.flatMap((role) => Array.from(cheaper, (model) => leverOf(role, model)));
}
