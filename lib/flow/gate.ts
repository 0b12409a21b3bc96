import { countOf, formatCount, formatDecimal } from "@/lib/format/numbers";
import { type Divergence, departuresToClear, WINDOW_DAYS } from "./divergence";
import type { Rules } from "./settings";
import type { Standing } from "./standing";

export type Decision = "go" | "pause";
export type Breach = "divergence" | "wip" | "overdue";

/** What the gate looks at. */
export interface Reading {
  divergence: Divergence;
  reviewers: number;
  queued: number;
  /** Null with no reviewers, when there is no limit to pass. */
  queueLimit: number | null;
  overdue: number;
  overdueLimit: number;
}

export function readingOf(
  queue: readonly Standing[],
  divergence: Divergence,
  reviewers: number,
  rules: Rules,
): Reading {
  return {
    divergence,
    reviewers,
    queued: queue.filter((standing) => standing.counts).length,
    queueLimit: reviewers > 0 ? Math.floor(reviewers * rules.wipPerReviewer) : null,
    overdue: queue.filter((standing) => standing.overdue).length,
    overdueLimit: Math.floor(reviewers * rules.overduePerReviewer),
  };
}

export function isOverWip({ queued, queueLimit }: Reading): boolean {
  return queueLimit !== null && queued > queueLimit;
}

export function breachesOf(reading: Reading): Breach[] {
  const breaches: Breach[] = [];
  if (reading.divergence.alarm) breaches.push("divergence");
  if (isOverWip(reading)) breaches.push("wip");
  if (reading.overdue > reading.overdueLimit) breaches.push("overdue");
  return breaches;
}

function explain(breach: Breach, reading: Reading, rules: Rules) {
  const { divergence, queued, queueLimit, overdue, overdueLimit } = reading;
  const reviewers = countOf(reading.reviewers, "reviewer");
  const noun = rules.limitsApplyTo === "agent" ? "agent change" : "change";
  switch (breach) {
    case "divergence":
      return {
        reason: `Arrivals outrun review: ${countOf(divergence.arrivals, "change")} arrived in ${WINDOW_DAYS} days and ${formatCount(divergence.departures)} left.`,
        remedy: `Merge or close ${countOf(departuresToClear(divergence), "change")}.`,
      };
    case "wip":
      return {
        reason: `The queue holds ${countOf(queued, noun)}, over the limit of ${formatCount(queueLimit)} for ${reviewers}.`,
        remedy: `Approve or close ${countOf(queued - (queueLimit ?? 0), `queued ${noun}`)}.`,
      };
    case "overdue":
      return {
        reason: `${countOf(overdue, `${noun} has`, `${noun}s have`)} waited over ${formatDecimal(rules.maxQueueAgeHours)} hours; with ${reviewers} the limit is ${formatCount(overdueLimit)}.`,
        remedy: `Review ${countOf(overdue - overdueLimit, `overdue ${noun}`)}.`,
      };
  }
}

/** Its sentences hold no text from the forge, so they are safe to hand to an agent or a chat. */
export function gateOf(reading: Reading, rules: Rules) {
  const breaches = breachesOf(reading);
  const explained = breaches.map((breach) => explain(breach, reading, rules));
  const decision: Decision = breaches.length > 0 ? "pause" : "go";
  return {
    decision,
    reasons: explained.map(({ reason }) => reason),
    mustClear: explained.map(({ remedy }) => remedy),
    breaches,
    ...reading,
  };
}
