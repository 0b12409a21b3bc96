import type { Tokens } from "./tokens";

export const DIMENSIONS = [
  "part",
  "role",
  "component",
  "tool",
  "day",
  "week",
  "month",
  "model",
  "source",
  "project",
  "person",
  "run",
] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** Which spend is meant. A dimension matches any of its values, and an empty list matches all. */
export interface SpendFilter extends Partial<Record<Dimension, readonly string[]>> {
  /** Inclusive days in `zone`. */
  since?: string;
  until?: string;
  zone: string;
}

/** Calls and their gaps belong to no component, so they are zero in sums that involve one. */
export interface Spend {
  tokens: Tokens;
  usd: number;
  addedTokens: number;
  calls: number;
  unpricedCalls: number;
  unloggedUsd: number;
  missingWorkers: number;
}

export type SpendRow<By extends Dimension> = Spend & Record<By, string>;
