import type { Tokens } from "@/lib/ledger/tokens";

/** Dollars per million tokens. A cache rate that is left out is the input rate. */
export type TokenPrices = Pick<Tokens, "input" | "output"> & Partial<Tokens>;

/** A model's prices for a stretch of time. Of the periods that apply, the last one holds. */
export interface Period extends TokenPrices {
  /** The first day, in UTC. */
  from?: string;
  /** The minutes of each UTC day in which it applies, end excluded. */
  minutes?: number[];
  /** Each band reprices the whole call when its context exceeds `above`. In rising order. */
  bands?: (TokenPrices & { above: number })[];
  perThousandSearches?: number;
}

/** One model at one seller. */
export interface Listing {
  /** The usual name first. */
  names: string[];
  /** Whether any dated snapshot of a name, such as `name-20260205`, has these prices. */
  snapshots?: boolean;
  periods: Period[];
  /** What each service tier multiplies the prices by. */
  tiers?: { priority?: number; flex?: number; batch?: number };
}

/** The seller under which the makers' own list prices are kept. */
export const MAKERS = "makers";

export type Catalogue = Record<string, Listing[]>;
