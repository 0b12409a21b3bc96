import { mean, sum, sumNthPowerDeviations } from "simple-statistics";
import { smallestDetectable } from "@/lib/stats/detectable";
import { studentReach } from "@/lib/stats/student";
import { welch } from "@/lib/stats/welch";

/** An arm less the baseline, with a 95% interval where there are enough runs for one. */
export interface Difference {
  estimate: number;
  low: number | null;
  high: number | null;
  /** The smallest true difference that this many runs would show four times in five. */
  detectable: number | null;
}

/** The values of both arms on one task. */
export interface Block {
  before: number[];
  after: number[];
}

/**
 * Arms are compared within a task, so a task that only one arm tried says nothing. Several tasks
 * are fitted with one level each and one common difference, which for single runs is a paired test.
 */
export function differenceOf(all: readonly Block[]): Difference | null {
  const blocks = all.filter(({ before, after }) => before.length > 0 && after.length > 0);
  if (blocks.length === 0) return null;
  const fits = blocks.map(({ before, after }) => ({
    runs: before.length + after.length,
    weight: (before.length * after.length) / (before.length + after.length),
    difference: mean(after) - mean(before),
    squares: sumNthPowerDeviations(before, 2) + sumNthPowerDeviations(after, 2),
  }));
  const weight = sum(fits.map((fit) => fit.weight));
  const estimate = sum(fits.map((fit) => fit.weight * fit.difference)) / weight;
  const freedom = sum(fits.map((fit) => fit.runs)) - blocks.length - 1;
  const residual = sum(
    fits.map((fit) => fit.squares + fit.weight * (fit.difference - estimate) ** 2),
  );
  const deviation = Math.sqrt(residual / freedom);

  const [only, second] = blocks;
  if (only && !second) {
    const interval = welch(only.before, only.after);
    const detectable = smallestDetectable(deviation, [only.before.length, only.after.length]);
    return { estimate, low: interval?.low ?? null, high: interval?.high ?? null, detectable };
  }
  const error = deviation / Math.sqrt(weight);
  const margin = studentReach(0.95, freedom) * error;
  // Four times in five is the upper end of a 60% interval.
  const detectable = margin + studentReach(0.6, freedom) * error;
  return { estimate, low: estimate - margin, high: estimate + margin, detectable };
}

/** The same for amounts that vary by a factor: the result is a share, so -0.2 is a fifth less. */
export function relativeDifferenceOf(blocks: readonly Block[]): Difference | null {
  const logs = differenceOf(
    blocks.map(({ before, after }) => ({
      before: before.map(Math.log),
      after: after.map(Math.log),
    })),
  );
  const share = (log: number | null) => (log === null ? null : Math.expm1(log));
  return (
    logs && {
      estimate: Math.expm1(logs.estimate),
      low: share(logs.low),
      high: share(logs.high),
      detectable: logs.detectable === null ? null : -Math.expm1(-logs.detectable),
    }
  );
}

/** Sorts two arms' values by task, leaving out those that are unknown. */
export function blocksOf<Trial extends { task: string }>(
  before: readonly Trial[],
  after: readonly Trial[],
  measure: (trial: Trial) => number | null,
): Block[] {
  const blocks = new Map<string, Block>();
  const add = (side: keyof Block, trial: Trial) => {
    const value = measure(trial);
    const block = blocks.get(trial.task) ?? { before: [], after: [] };
    blocks.set(trial.task, block);
    if (value !== null) block[side].push(value);
  };
  for (const trial of before) add("before", trial);
  for (const trial of after) add("after", trial);
  return [...blocks.values()];
}
