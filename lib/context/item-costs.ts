import { noTokens, TOKEN_CLASSES, type TokenClass, type Tokens } from "@/lib/ledger/tokens";
import type { Item, Rates, ThreadTrace } from "@/lib/ledger/trace";
import { chargeByPosition } from "./position";
import { Window } from "./window";

/** What an item took to write (its `output`) and to carry, on the thread's billed calls. */
export interface ItemCost {
  item: Item;
  tokens: Tokens;
  usd: number;
  /** The step that wrote it, or else the first that carried it. */
  firstStep: number;
  /** The last step that carried it, or else the one that wrote it. */
  lastStep: number;
}

function charge(
  cost: ItemCost | undefined,
  rates: Rates | null,
  tokenClass: TokenClass,
  tokens: number,
) {
  if (!cost) return;
  cost.tokens[tokenClass] += tokens;
  cost.usd += tokens * (rates?.[tokenClass] ?? 0);
}

/**
 * Of every item or `only` of some, in order of arrival. Fees per request and calls outside the
 * window belong to no item.
 */
export function itemCostsOf(
  { steps }: Pick<ThreadTrace, "steps">,
  only?: ReadonlySet<Item>,
): ItemCost[] {
  const costs = new Map<Item, ItemCost>();
  let now = 0;
  const costOf = (item: Item): ItemCost | undefined => {
    if (only?.has(item) === false) return undefined;
    const known = costs.get(item);
    const cost = known ?? { item, tokens: noTokens(), usd: 0, firstStep: now, lastStep: now };
    costs.set(item, cost);
    return cost;
  };
  // What one token has cost if it was there from the start. An item pays the rise during its stay.
  const meter = { tokens: noTokens(), usd: 0 };
  const settle = (cost: ItemCost | undefined, change: number) => {
    if (!cost) return;
    for (const name of TOKEN_CLASSES) cost.tokens[name] -= change * meter.tokens[name];
    cost.usd -= change * meter.usd;
    if (change < 0) cost.lastStep = now - 1;
  };
  const window = new Window(costOf, settle);

  for (const step of steps) {
    const { billed, rates, tokens } = step.call;
    window.apply(step);
    if (billed) {
      const usual = chargeByPosition(window, tokens, (cost, tokenClass, share) =>
        charge(cost, rates, tokenClass, share),
      );
      if (usual) {
        meter.tokens[usual]++;
        meter.usd += rates?.[usual] ?? 0;
      }
    }
    for (const item of step.written) {
      charge(costOf(item), rates, "output", billed ? item.outputTokens : 0);
    }
    now++;
  }
  for (const { account, tokens } of window.residents) settle(account, -tokens);
  for (const cost of costs.values()) cost.usd = Math.max(0, cost.usd);
  return [...costs.values()];
}
