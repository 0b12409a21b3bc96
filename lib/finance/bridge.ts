import { sumBy } from "@/lib/collections/groups";
import { addTokens, contextOf, noTokens, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { Book } from "./book";
import { type Figures, figuresOf } from "./figures";
import { toCoin } from "./rounding";

export const CAUSES = ["volume", "modelMix", "cache", "price", "exchangeRate"] as const;
export type Cause = (typeof CAUSES)[number];

interface End extends Figures {
  month: string;
  until: string;
  /** The share of context tokens that were read from the cache. */
  cacheHitRate: number | null;
}

export interface Bridge {
  before: End;
  after: End;
  /** They add up to the difference in API-equivalent spend, to the coin. */
  causes: Record<Cause, number>;
}

interface Used {
  tokens: Tokens;
  usd: number;
}

function usedIn(rows: readonly Used[]): Used {
  const tokens = noTokens();
  for (const row of rows) addTokens(tokens, row.tokens);
  return { tokens, usd: sumBy(rows, ({ usd }) => usd) };
}

/** Unpriced models explain no money, so they are left out. */
function byModel({ lines }: Book): Map<string, Used> {
  const models = Map.groupBy(lines, ({ model }) => model);
  const sums = Array.from(models, ([model, own]) => [model, usedIn(own)] as const);
  return new Map(sums.filter(([, { usd }]) => usd > 0));
}

const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : 0);

const missesOf = (tokens: Tokens) => contextOf(tokens) - tokens.cacheRead;
const missRateOf = (tokens: Tokens) => ratio(missesOf(tokens), contextOf(tokens));

function grown(tokens: Tokens, context: number, output: number): Tokens {
  return {
    input: tokens.input * context,
    cacheRead: tokens.cacheRead * context,
    cacheWrite5m: tokens.cacheWrite5m * context,
    cacheWrite1h: tokens.cacheWrite1h * context,
    output: tokens.output * output,
  };
}

/** The same tokens at another miss rate, with the misses sent or written as in the pattern. */
function recached(tokens: Tokens, missRate: number, pattern: Tokens): Tokens {
  const misses = contextOf(tokens) * Math.min(1, missRate);
  const kinds = missesOf(pattern) > 0 ? pattern : { ...noTokens(), input: 1 };
  const missed = grown(kinds, misses / missesOf(kinds), 0);
  return { ...missed, cacheRead: contextOf(tokens) - misses, output: tokens.output };
}

/** Dollars after the earlier month takes on the later one's volume, then its mix, then its cache. */
function stepsBetween(earlier: Book, later: Book, ratesOf: (model: string) => Tokens) {
  const before = byModel(earlier);
  const after = byModel(later);
  const allBefore = usedIn([...before.values()]);
  const allAfter = usedIn([...after.values()]);
  const [start, end] = [allBefore.usd, allAfter.usd];
  if (start === 0 || end === 0) return { start, volume: end, modelMix: end, cache: end, end };

  // List rates only weigh the classes. What a model really cost in the month sets their level.
  const cost = (model: string, tokens: Tokens, asIn: Used) =>
    asIn.usd * ratio(weigh(tokens, ratesOf(model)), weigh(asIn.tokens, ratesOf(model)));
  const contextGrowth = ratio(contextOf(allAfter.tokens), contextOf(allBefore.tokens));
  const outputGrowth = ratio(allAfter.tokens.output, allBefore.tokens.output);
  const volume = sumBy([...before], ([model, used]) =>
    cost(model, grown(used.tokens, contextGrowth, outputGrowth), used),
  );
  const laterAt = (missRate: (own: number) => number) =>
    sumBy([...after], ([model, used]) => {
      const asIn = before.get(model) ?? used;
      return cost(
        model,
        recached(used.tokens, missRate(missRateOf(used.tokens)), asIn.tokens),
        asIn,
      );
    });
  // All models move with the overall rate, so the cache effect never contradicts the printed rates.
  const [was, is] = [missRateOf(allBefore.tokens), missRateOf(allAfter.tokens)];
  const modelMix = laterAt((own) => (is > 0 ? (own * was) / is : was));
  const cache = laterAt((own) => own);
  return { start, volume, modelMix, cache, end };
}

function endOf(book: Book): End {
  const { month, until, lines, currency } = book;
  const { tokens } = usedIn([...byModel(book).values()]);
  const cacheHitRate = contextOf(tokens) > 0 ? 1 - missRateOf(tokens) : null;
  return { month, until, cacheHitRate, ...figuresOf(lines, currency) };
}

const exactSpend = ({ lines }: Book) => sumBy(lines, ({ exact }) => exact.apiEquivalent);

/** Why one month's API-equivalent spend differs from another's. Both are in one currency. */
export function bridgeOf(earlier: Book, later: Book, ratesOf: (model: string) => Tokens): Bridge {
  const { start, volume, modelMix, cache, end } = stepsBetween(earlier, later, ratesOf);
  const perUsd = ratio(exactSpend(earlier), start) || ratio(exactSpend(later), end);
  const round = (amount: number) => toCoin(amount, later.currency);
  const causes = {
    volume: round((volume - start) * perUsd),
    modelMix: round((modelMix - volume) * perUsd),
    cache: round((cache - modelMix) * perUsd),
    price: round((end - cache) * perUsd),
    exchangeRate: round(exactSpend(later) - end * perUsd),
  };
  const [before, after] = [endOf(earlier), endOf(later)];
  // The largest cause takes the coin or two that rounding leaves, so that none appears from nothing.
  const largest = CAUSES.reduce((a, b) => (Math.abs(causes[b]) > Math.abs(causes[a]) ? b : a));
  const others = sumBy(CAUSES, (cause) => (cause === largest ? 0 : causes[cause]));
  causes[largest] = round(after.apiEquivalent - before.apiEquivalent - others);
  return { before, after, causes };
}
