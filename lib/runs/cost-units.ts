export const COST_UNITS = ["usd", "inputEquivalents"] as const;
export type CostUnit = (typeof COST_UNITS)[number];

export interface Cost {
  /** Null when none of the calls has a price. */
  usd: number | null;
  inputEquivalents: number;
}
