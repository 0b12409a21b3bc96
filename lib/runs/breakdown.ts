import { NANO_USD, type Slice } from "@/lib/ledger/rows";
import { type Tokens, weigh } from "@/lib/ledger/tokens";
import { COMPONENTS, type Component, PARTS, partOf, type Role } from "@/lib/ledger/vocabulary";

/** A run's ledger by part and by component, each in its usual order. */
export function breakdownOf(slices: readonly Slice[], weights: Tokens) {
  function sumBy<Key>(keys: readonly Key[], keyOf: (role: Role, component: Component) => Key) {
    const sums = new Map(keys.map((key) => [key, { key, usd: 0, inputEquivalents: 0 }]));
    for (const { role, components } of slices) {
      for (const { component, nanoUsd, tokens } of components) {
        const sum = sums.get(keyOf(role, component));
        if (!sum) continue;
        sum.usd += nanoUsd / NANO_USD;
        sum.inputEquivalents += weigh(tokens, weights);
      }
    }
    return [...sums.values()].filter((sum) => sum.usd > 0 || sum.inputEquivalents > 0);
  }
  return {
    parts: sumBy(PARTS, partOf),
    components: sumBy(COMPONENTS, (_, component) => component),
  };
}
