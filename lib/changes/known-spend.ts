import { sumBy } from "@/lib/collections/groups";
import { countOf, formatUsd } from "@/lib/format/numbers";
import { hasKnownCost, type LinkedSpend } from "./facts";

/** Dollars, and the calls that they leave out. */
export type KnownSpend = Pick<LinkedSpend, "usd" | "unpricedCalls">;

export function sumKnownSpend(rows: readonly KnownSpend[]): KnownSpend {
  return {
    usd: sumBy(rows, ({ usd }) => usd),
    unpricedCalls: sumBy(rows, ({ unpricedCalls }) => unpricedCalls),
  };
}

export function knownUsd(spend: KnownSpend): number | null {
  return hasKnownCost(spend) ? spend.usd : null;
}

/** `$1.20`, `$1.20 plus 3 unpriced calls`, `3 unpriced calls`. */
export function spendText(spend: KnownSpend): string {
  return [
    hasKnownCost(spend) && formatUsd(spend.usd),
    spend.unpricedCalls > 0 && countOf(spend.unpricedCalls, "unpriced call"),
  ]
    .filter(Boolean)
    .join(" plus ");
}
