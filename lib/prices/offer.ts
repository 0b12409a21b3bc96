import type { Setup } from "@/lib/ledger/evidence";
import { findListing } from "./catalogue";
import type { Listing, Period, TokenPrices } from "./listing";
import { isClaude, US_ONLY_FACTOR } from "./modifiers";
import { spelling, withoutSnapshot } from "./names";

/** All that decides a setup's prices, other than the time and the size of a call. */
export interface Offer {
  periods: Period[];
  maker: Listing | undefined;
  tier: Setup["tier"];
  regionFactor: number;
  isUsers: boolean;
  isClaude: boolean;
}

/** The user's prices, by the spelling of each name. */
export type OwnPrices = ReadonlyMap<string, TokenPrices>;

function ownPrice(own: OwnPrices, names: string[]): TokenPrices | undefined {
  return names.map((name) => own.get(spelling(name))).find(Boolean);
}

export function offerFor(setup: Setup, own: OwnPrices): Offer | undefined {
  const name = spelling(setup.model);
  const found = findListing(name, setup.provider);
  const undated = withoutSnapshot(name);
  const names = [name, undated];
  const fastNames = setup.tier === "fast" ? names.map((known) => `${known}-fast`) : [];
  const ownFast = ownPrice(own, fastNames);
  const users = ownFast ?? ownPrice(own, names);
  const periods = users
    ? [{ ...users, perThousandSearches: found?.listing.periods.at(-1)?.perThousandSearches }]
    : found?.listing.periods;
  if (!periods) {
    // Some agents log fast mode as part of the name.
    const standard = /^((?:claude|gpt)-.*)-fast$/.exec(name)?.[1];
    return standard ? offerFor({ ...setup, model: standard, tier: "fast" }, own) : undefined;
  }
  const isResold = found !== undefined && found.listing !== found.maker;
  const isUsOnly = setup.region === "us" && isClaude(name) && !isResold;
  return {
    periods,
    maker: found?.maker,
    tier: ownFast || name.endsWith("-fast") ? undefined : setup.tier,
    regionFactor: isUsOnly ? US_ONLY_FACTOR : 1,
    isUsers: users !== undefined,
    isClaude: isClaude(name),
  };
}
