import type { Spend } from "@/lib/ledger/spend";
import type { Tokens } from "@/lib/ledger/tokens";
import type { Rates } from "./exchange";
import type { Span } from "./periods";
import type { Plan, Use } from "./plans";

/** Spend in a stretch of days that starts on `day`, all in one month and under the same plans. */
export type Usage = Spend & Use & { model?: string; role?: string };

export interface Amounts {
  apiEquivalent: number;
  paid: number;
  /** What would be paid with no plan: the API price less the source's discount. */
  withoutPlans: number;
}

/** `idle` is a fee that covered nothing. `assumed` is usage of which nobody said how it is billed. */
export type Billing = "plan" | "idle" | "api" | "assumed";

/** The finest row of a statement. Every table sums these, so all tables agree. */
export interface Line extends Amounts {
  month: string;
  source: string;
  person: string;
  project: string;
  group: string;
  model: string;
  role: string;
  billing: Billing;
  /** Its place in the book's fees, or null where it is paid by the token. */
  fee: number | null;
  tokens: Tokens;
  calls: number;
  unpricedCalls: number;
  usd: number;
  /** The estimate of what the logs omit, at list prices in the book's currency. */
  unlogged: number;
  /** Before rounding. */
  exact: Amounts;
}

/** A plan's days in one book. */
export interface Fee extends Span {
  plan: Plan & { currency: string };
  /** The share of the month that those days are. */
  share: number;
  /** For one seat, in the book's currency. */
  seatFee: number;
  /** How many people had usage under it. */
  users: number;
}

/** A month, or a part of one, with all that it was worked out from. Closing a month stores it. */
export interface Book extends Span {
  month: string;
  currency: string;
  usdPer: Rates;
  timeZone: string;
  prices: string;
  discounts: Partial<Record<string, number>>;
  fees: Fee[];
  lines: Line[];
}

export function linesOf(books: readonly Book[]): Line[] {
  // `flatMap` is much slower on long lists.
  return ([] as Line[]).concat(...books.map(({ lines }) => lines));
}

/** By what a provider bills: a fee, under its place in the book, or a source's tokens. */
export function linesByCharge({ lines }: Book): Map<number | string, Line[]> {
  return Map.groupBy(lines, ({ fee, source }) => fee ?? source);
}
