import type { ConditionalPrice, ModelInfo, ModelPrice } from "@pydantic/genai-prices";
import type { Listing, Period, TokenPrices } from "@/lib/prices/listing";

function rateAt(rate: ModelPrice[string], context: number): number | undefined {
  if (typeof rate !== "object") return rate;
  return rate.tiers.findLast(({ start }) => context > start)?.price ?? rate.base;
}

function tokenPrices(prices: ModelPrice, context: number): TokenPrices {
  return {
    input: rateAt(prices.input_mtok, context) ?? 0,
    cacheRead: rateAt(prices.cache_read_mtok, context),
    cacheWrite5m: rateAt(prices.cache_write_mtok, context),
    cacheWrite1h: rateAt(prices.cache_write_1h_mtok, context),
    output: rateAt(prices.output_mtok, context) ?? 0,
  };
}

function minuteOf(time: string): number {
  return Date.parse(`1970-01-01T${time}`) / 60_000;
}

function periodOf({ constraint, prices }: ConditionalPrice): Period {
  const starts = Object.values(prices).flatMap((rate) =>
    typeof rate === "object" ? rate.tiers.map(({ start }) => start) : [],
  );
  const bands = [...new Set(starts)]
    .sort((left, right) => left - right)
    .map((above) => ({ above, ...tokenPrices(prices, above + 1) }));
  return {
    from: constraint?.type === "start_date" ? constraint.start_date : undefined,
    minutes:
      constraint?.type === "time_of_date"
        ? [minuteOf(constraint.start_time), minuteOf(constraint.end_time)]
        : undefined,
    ...tokenPrices(prices, 0),
    bands: bands.length > 0 ? bands : undefined,
    perThousandSearches: rateAt(prices.web_searches_kcount, 0),
  };
}

function conditionalPrices({ prices }: ModelInfo): ConditionalPrice[] {
  return Array.isArray(prices) ? prices : [{ prices }];
}

/** Embeddings, speech and models listed with no price are of no use here. */
export function hasTokenPrices(model: ModelInfo): boolean {
  return conditionalPrices(model).every(
    ({ prices }) => prices.input_mtok !== undefined && prices.output_mtok !== undefined,
  );
}

export function periodsOf(model: ModelInfo): Period[] {
  return conditionalPrices(model).map(periodOf);
}

/** As factors, because the library dates a tier from when it listed it, not from its launch. */
export function tiersOf(model: ModelInfo): Listing["tiers"] {
  const factors = (model.price_variants ?? []).flatMap(({ when, constraint, prices }) => {
    const tier = when.service_tier ?? "";
    const day = constraint?.type === "start_date" ? constraint.start_date : "";
    const standard = periodsOf(model).findLast(({ from = "" }) => from <= day)?.output;
    const output = rateAt(prices.output_mtok, 0);
    if (!["priority", "flex", "batch"].includes(tier) || !standard || !output) return [];
    return [[tier, Number((output / standard).toPrecision(12))] as const];
  });
  return factors.length > 0 ? Object.fromEntries(factors) : undefined;
}
