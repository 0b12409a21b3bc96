import { sumBy } from "@/lib/collections/groups";
import type { Cost, CostUnit } from "./cost-units";

/** Null when none of them is known. */
export function sumCosts(costs: readonly Cost[], unit: CostUnit): number | null {
  const isKnown = costs.some((cost) => cost[unit] !== null);
  return isKnown ? sumBy(costs, (cost) => cost[unit] ?? 0) : null;
}
