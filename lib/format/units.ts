import type { Basis } from "@/lib/ledger/vocabulary";
import type { Term } from "./labels";
import type { ColumnFormat } from "./table";

/** The ways to size spend. Each is also the name of its field in a report's rows. */
export const UNITS = ["usd", "inputEquivalents", "addedTokens"] as const;
export type Unit = (typeof UNITS)[number];
export interface Amounts extends Record<Unit, number> {
  /** It has no dollars and some calls with no price. A price of zero is a price. */
  isUnpriced: boolean;
}

export const UNIT_TERMS: Record<Unit, Term & { format: ColumnFormat; basis: Basis }> = {
  usd: {
    label: "Dollars",
    explanation:
      "What the logged calls cost at API prices on their day. On a subscription you pay less or more than this.",
    format: "usd",
    basis: "measured",
  },
  inputEquivalents: {
    label: "Input-equivalents",
    explanation:
      "Tokens weighted by what their class costs next to plain input. They need no price, so every model counts.",
    format: "tokens",
    basis: "measured",
  },
  addedTokens: {
    label: "Tokens added",
    explanation:
      "The size of what entered a context window, counted once however often it was re-read.",
    format: "tokens",
    basis: "estimated",
  },
};

/** What a figure or a column of amounts is called. */
export function titleOf(unit: Unit): string {
  return unit === "usd" ? "Cost" : UNIT_TERMS[unit].label;
}

/** Null for the dollars of spend that has tokens and no price, which are not zero. */
export function amountIn(unit: Unit, amounts: Amounts): number | null {
  return unit === "usd" && amounts.isUnpriced ? null : amounts[unit];
}

export function shareOf(unit: Unit, piece: Amounts, whole: Amounts): number | null {
  const amount = amountIn(unit, piece);
  return amount === null || whole[unit] === 0 ? null : amount / whole[unit];
}
