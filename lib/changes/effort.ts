import { DAY } from "@/lib/time/zone";
import type { ChangeFacts } from "./facts";
import type { CostSettings } from "./settings";

/** One reviewer's minutes for one round. Where the size is unknown, only the base is known. */
export function readingMinutes(lines: number | undefined, { review }: CostSettings): number {
  const reading = ((lines ?? 0) / review.linesPerHour) * 60;
  return Math.min(review.maxMinutes, review.baseMinutes + reading);
}

/** Logged, else estimated; undefined when nothing is known of its reviews. */
export function reviewMinutesOf(facts: ChangeFacts, cost: CostSettings): number | undefined {
  if (facts.change.reviewMinutes !== undefined) return facts.change.reviewMinutes;
  if (!facts.reviewsKnown) return undefined;
  const linesReadAgain = (facts.lines ?? 0) * cost.review.laterRoundShare;
  return (
    facts.firstReadings * readingMinutes(facts.lines, cost) +
    facts.laterReadings * readingMinutes(linesReadAgain, cost)
  );
}

export function reworkMinutesOf(facts: ChangeFacts, cost: CostSettings): number | undefined {
  if (facts.change.reworkMinutes !== undefined) return facts.change.reworkMinutes;
  return facts.reviewsKnown ? facts.reworkRounds * cost.reworkMinutesPerRound : undefined;
}

/** Undefined means that authoring is left out of its cost. */
export function authorMinutesOf(facts: ChangeFacts, cost: CostSettings): number | undefined {
  return facts.change.authorMinutes ?? cost.authorMinutes[facts.origin];
}

/** Days from review start to its end, or to `now` while it is open. */
export function delayDaysOf(facts: ChangeFacts, cost: CostSettings, now: number) {
  if (facts.change.fromCloneOnly) return undefined;
  if (facts.startedAt === undefined) return 0;
  const days = ((facts.endedAt ?? now) - facts.startedAt) / DAY;
  return Math.min(cost.maxDelayDays, Math.max(0, days));
}

export function incidentProbabilityOf({ scope }: ChangeFacts, cost: CostSettings): number {
  return cost.incidentProbability[scope === "contained" ? "contained" : "wide"];
}
