import type { Change, Review } from "@/lib/changes/change";
import type { Period } from "@/lib/pilot/period";
import { logNormal, type Random } from "@/lib/stats/random";
import { DAY, HOUR } from "@/lib/time/zone";

export const SIMULATED_REPO = "example/service";

/** The truth of one period. `time` and `effort` are multiples of the usual. */
export interface Truth {
  time: number;
  effort: number;
  failureRate: number;
}

export const USUAL: Truth = { time: 1, effort: 1, failureRate: 0.1 };

interface Batch {
  period: Period;
  count: number;
  firstNumber: number;
  truth?: Truth;
  reviewers?: number;
}

function weekdaysOf({ from, to }: Period): number[] {
  const days: number[] = [];
  for (let day = Date.parse(from); day <= Date.parse(to); day += DAY) {
    if (new Date(day).getUTCDay() % 6 !== 0) days.push(day);
  }
  return days;
}

/**
 * Changes on random weekdays. A day's changes share its luck, and large ones are both slow and
 * costly. The logarithm of cycle time has a deviation of 1.9, as in the calmest real histories.
 */
export function simulatedChanges(random: Random, batch: Batch): Change[] {
  const { count, firstNumber, truth = USUAL, reviewers = 4 } = batch;
  const below = (limit: number) => Math.floor(random() * limit);
  const days = weekdaysOf(batch.period).map((start) => ({ start, luck: logNormal(random, 0.5) }));
  return Array.from({ length: count }, (_, index) => {
    const { start = 0, luck = 1 } = days[below(days.length)] ?? {};
    const size = logNormal(random, 1);
    const createdAt = Math.round(start + (9 + random() * 8) * HOUR);
    const cycle = 12 * HOUR * truth.time * luck * size ** 0.6 * logNormal(random, 1.73);
    const after = (share: number) => Math.round(createdAt + cycle * share);
    const author = { login: `reviewer-${below(reviewers)}` };
    const isReworked = random() < 0.25;
    const reviews: Review[] = [{ author, state: "approved", at: after(0.9) }];
    if (isReworked) reviews.unshift({ author, state: "changes-requested", at: after(0.4) });
    const mergedAt = random() < 0.9 ? after(1) : undefined;
    const minutes = 25 * truth.effort * Math.sqrt(luck * size) * logNormal(random, 0.5);
    return {
      repo: SIMULATED_REPO,
      number: firstNumber + index,
      title: `Change ${firstNumber + index}`,
      author: { login: `author-${below(reviewers)}` },
      createdAt,
      mergedAt,
      closedAt: after(1),
      files: [{ path: `src/part-${below(40)}/code.ts`, additions: Math.ceil(100 * size) }],
      reviews,
      reviewMinutes: Math.ceil(minutes),
      reworkMinutes: isReworked ? 30 * truth.effort : 0,
      revertedAt: mergedAt && random() < truth.failureRate ? mergedAt + DAY : undefined,
    };
  });
}
