import type { Setup } from "@/lib/ledger/evidence";
import type { Rates } from "@/lib/ledger/trace";
import { MINUTE } from "@/lib/time/zone";
import { spelling } from "./names";
import { type Offer, offerFor } from "./offer";
import type { PriceBook } from "./price-book";
import { ratesOf, thresholdsOf } from "./rates";
import type { UserPrices } from "./settings";

/** No price changes within one of these. */
export const PRICE_INTERVAL = 30 * MINUTE;

interface Entry extends Pick<Setup, "provider" | "tier" | "region"> {
  offer: Offer | undefined;
  thresholds: number[];
  rates: Map<number, Rates | null>;
}

export function createPriceBook(user: UserPrices): PriceBook {
  const own = new Map(Object.entries(user).map(([name, prices]) => [spelling(name), prices]));
  const entriesByModel = new Map<string, Entry[]>();

  function entryFor(setup: Setup): Entry {
    const { model, provider, tier, region } = setup;
    const entries = entriesByModel.get(model) ?? [];
    for (const entry of entries) {
      if (entry.provider === provider && entry.tier === tier && entry.region === region) {
        return entry;
      }
    }
    const offer = offerFor(setup, own);
    const thresholds = offer ? thresholdsOf(offer) : [];
    const entry = { provider, tier, region, offer, thresholds, rates: new Map() };
    entriesByModel.set(model, [...entries, entry]);
    return entry;
  }

  return {
    ratesFor(setup, at, context) {
      const { offer, thresholds, rates } = entryFor(setup);
      if (!offer) return null;
      let key = Math.floor(at / PRICE_INTERVAL) * (thresholds.length + 1);
      for (const threshold of thresholds) {
        if (context > threshold) key += 1;
      }
      const known = rates.get(key);
      if (known !== undefined) return known;
      const found = ratesOf(offer, at, context);
      rates.set(key, found);
      return found;
    },
  };
}
