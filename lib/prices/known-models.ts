import { listedModels } from "./catalogue";
import type { UserPrices } from "./settings";

/** The usual name of each model that has a maker's list price or a price of the user's, sorted. */
export function knownModels(user: UserPrices = {}): string[] {
  return [...new Set([...Object.keys(user), ...listedModels()])].sort();
}
