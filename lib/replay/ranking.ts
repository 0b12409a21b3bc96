import type { Tokens } from "@/lib/ledger/tokens";
import { addCost, bySaving, costLess, noCost, recordedCost, type Saving, savingOf } from "./cost";
import { PLAIN_LEVERS, parseLevers } from "./levers";
import { mayChange, type ReplayInputs, replayThread } from "./replay-thread";
import type { RunTape } from "./tape";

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

const ROLLOVER_SIZES = [50, 60, 80, 100, 125, 150, 175, 200, 250, 300, 400, 500, 700].map(
  (thousands) => thousands * 1000,
);

/**
 * A reset also loses detail, which no replay can price. So of the sizes that come this close to
 * the largest saving, the one with the fewest resets is best.
 */
const NEAR_ENOUGH = 0.97;

/** Tries every lever and rollover size in one pass over the tapes. */
export function ranker(modelLevers: string[], inputs: ReplayInputs, weights: Tokens) {
  const trialOf = (lever: string) => ({
    lever,
    levers: parseLevers([lever]),
    saved: noCost(),
    resets: 0,
  });
  const plain = [...PLAIN_LEVERS, ...modelLevers].map(trialOf);
  const sized = ROLLOVER_SIZES.map((size) => ({ size, ...trialOf(`rollover=${size}`) }));
  const trials = [...plain, ...sized];
  const actual = noCost();

  function add(tape: RunTape): void {
    for (const thread of tape.threads) {
      const recorded = recordedCost(thread);
      addCost(actual, recorded.tokens, recorded.usd);
      const peak = thread.calls.reduce((most, { context }) => Math.max(most, context), 0);
      for (const trial of trials) {
        // The sizes come last and in order.
        if ((trial.levers.rollover ?? 0) > peak) break;
        if (!mayChange(thread, trial.levers)) continue;
        const { cost, resets } = replayThread(thread, trial.levers, inputs);
        const saved = costLess(recorded, cost);
        addCost(trial.saved, saved.tokens, saved.usd);
        trial.resets += resets.length;
      }
    }
  }

  function result(): Ranking {
    const ranked = ({ lever, resets, saved }: (typeof trials)[number]): RankedLever => ({
      lever,
      resets,
      ...savingOf(actual, saved, weights),
    });
    const rollovers = sized.map((trial) => ({ size: trial.size, ...ranked(trial) }));
    const most = Math.max(...rollovers.map(({ savedShare }) => savedShare ?? 0));
    const best = rollovers.findLast(
      ({ savedShare }) => most > 0 && (savedShare ?? 0) >= most * NEAR_ENOUGH,
    );
    return {
      // A model is only our suggestion, so one that would cost more is not worth a row.
      levers: [
        ...plain
          .map(ranked)
          .filter(({ lever, savedUsd }) => savedUsd > 0 || !modelLevers.includes(lever)),
        ...(best ? [best] : []),
      ].sort(bySaving),
      rollovers,
      bestRollover: best?.size ?? null,
    };
  }

  return { add, result };
}
