import type { Tokens } from "@/lib/ledger/tokens";
import { type ActualCost, bySaving, type Saving, savingOf } from "./cost";
import { PLAIN_LEVERS } from "./levers";
import { nothingSaved, ROLLOVERS, type Saved } from "./trials";

export interface RankedLever extends Saving {
  /** As `--lever` takes it. */
  lever: string;
  resets: number;
}

export interface Ranking {
  /** Each lever alone, best first. Rollover appears once, at its best size. */
  levers: RankedLever[];
  rollovers: (RankedLever & { size: number })[];
  /** Null when no size saves anything. */
  bestRollover: number | null;
}

/**
 * A reset also loses detail, which no replay can price. So of the sizes that come this close to
 * the largest saving, the one with the fewest resets is best.
 */
const NEAR_ENOUGH = 0.97;

/** `savings` is by lever. It may hold levers that are not asked for, and lack those that change nothing. */
export function rankLevers(
  { actual, savings }: { actual: ActualCost; savings: ReadonlyMap<string, Saved> },
  modelLevers: readonly string[],
  weights: Tokens,
): Ranking {
  const ranked = (lever: string): RankedLever => {
    const saved = savings.get(lever) ?? nothingSaved();
    return { lever, resets: saved.resets, ...savingOf(actual, saved, weights) };
  };
  const rollovers = ROLLOVERS.map(({ size, lever }) => ({ size, ...ranked(lever) }));
  const most = Math.max(...rollovers.map(({ savedShare }) => savedShare ?? 0));
  const best = rollovers.findLast(
    ({ savedShare }) => most > 0 && (savedShare ?? 0) >= most * NEAR_ENOUGH,
  );
  return {
    levers: [
      ...PLAIN_LEVERS.map(ranked),
      // A model is only our suggestion, so one that would cost more is not worth a row.
      ...modelLevers.map(ranked).filter(({ savedUsd }) => savedUsd > 0),
      ...(best ? [best] : []),
    ].sort(bySaving),
    rollovers,
    bestRollover: best?.size ?? null,
  };
}
