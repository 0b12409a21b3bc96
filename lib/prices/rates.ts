import type { Rates } from "@/lib/ledger/trace";
import { DAY, MINUTE } from "@/lib/time/zone";
import type { Period, TokenPrices } from "./listing";
import {
  CLAUDE_HOUR_WRITE_FACTOR,
  CLAUDE_LONG_CONTEXT,
  CLAUDE_PER_THOUSAND_SEARCHES,
  hasLongContextPremium,
  tierRule,
} from "./modifiers";
import type { Offer } from "./offer";

const MILLION = 1e6;

function appliesAt({ from = "", minutes = [] }: Period, day: string, minute: number): boolean {
  const [start = 0, end = Number.POSITIVE_INFINITY] = minutes;
  const inHours = start < end ? minute >= start && minute < end : minute >= start || minute < end;
  return from <= day && inHours;
}

function perToken(offer: Offer, prices: TokenPrices, inputFactor: number, outputFactor: number) {
  const cacheWrite5m = prices.cacheWrite5m ?? prices.input;
  const listedHour = offer.isClaude ? prices.input * CLAUDE_HOUR_WRITE_FACTOR : cacheWrite5m;
  const cacheWrite1h = prices.cacheWrite1h ?? (offer.isUsers ? cacheWrite5m : listedHour);
  return {
    input: (prices.input * inputFactor) / MILLION,
    cacheRead: ((prices.cacheRead ?? prices.input) * inputFactor) / MILLION,
    cacheWrite5m: (cacheWrite5m * inputFactor) / MILLION,
    cacheWrite1h: (cacheWrite1h * inputFactor) / MILLION,
    output: (prices.output * outputFactor) / MILLION,
  };
}

/** The context sizes above which an offer's rates can change. */
export function thresholdsOf({ periods }: Offer): number[] {
  const listed = periods.flatMap(({ bands = [] }) => bands.map(({ above }) => above));
  return [...new Set([CLAUDE_LONG_CONTEXT.above, ...listed])];
}

export function ratesOf(offer: Offer, at: number, context: number): Rates | null {
  const day = new Date(at).toISOString().slice(0, 10);
  const minute = (at % DAY) / MINUTE;
  const period = offer.periods.findLast((one) => appliesAt(one, day, minute)) ?? offer.periods[0];
  const rule = tierRule(offer.maker, offer.tier, day) ?? (offer.isUsers ? { factor: 1 } : null);
  if (!period || !rule) return null;

  const longContext = rule.longContext === "base-prices" ? 0 : context;
  const band = period.bands?.findLast(({ above }) => longContext > above);
  const lacksPremium =
    !band &&
    !offer.isUsers &&
    longContext > CLAUDE_LONG_CONTEXT.above &&
    hasLongContextPremium(offer.maker?.names[0] ?? "", day);
  const premium = lacksPremium ? CLAUDE_LONG_CONTEXT : { inputFactor: 1, outputFactor: 1 };
  const tierFactor = band && rule.longContext === "not-offered" ? 1 : rule.factor;
  const factor = tierFactor * offer.regionFactor;
  const usualSearches = offer.isClaude ? CLAUDE_PER_THOUSAND_SEARCHES : 0;
  return {
    ...perToken(offer, band ?? period, factor * premium.inputFactor, factor * premium.outputFactor),
    perWebSearch: (period.perThousandSearches ?? usualSearches) / 1000,
  };
}
