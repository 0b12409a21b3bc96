import type { ChangeFacts } from "@/lib/changes/facts";
import { isAgentOrigin } from "@/lib/changes/origin";
import { DAY, HOUR } from "@/lib/time/zone";
import { waitBetween } from "./calendar";
import type { Rules } from "./settings";

/** Why a change counts for nothing. */
export type Apart = "automation" | "on-hold" | "idle";

/** Where a queued change stands at one instant. */
export interface Standing {
  facts: ChangeFacts;
  apart?: Apart;
  /** It counts against the limits. */
  counts: boolean;
  /** Null while it waits on its author. */
  age: number | null;
  overdue: boolean;
}

const plainLabel = (label: string) => label.toLowerCase().replace(/[\s_-]+/g, " ");

/** `On-Hold`, `status: blocked` and `do-not-merge/hold` are all found by their plain names. */
function isOnHold(labels: string[], { holdLabels }: Rules): boolean {
  return labels.some((label) => {
    const names = [label, ...label.split(/[:/]/)].map((name) => plainLabel(name).trim());
    return holdLabels.some((hold) => names.includes(plainLabel(hold)));
  });
}

/** The reasons that hold for a change's whole life, since labels carry no dates. */
export function alwaysApart({ origin, change }: ChangeFacts, rules: Rules): Apart | undefined {
  if (origin === "automation") return "automation";
  return change.labels && isOnHold(change.labels, rules) ? "on-hold" : undefined;
}

/** The instant at which it goes idle, going by what happened up to `at`. */
export function idleFrom(facts: ChangeFacts, at: number, { idleDays }: Rules): number {
  const reviewedAt = facts.reviews.findLast((review) => review.at <= at)?.at ?? -Infinity;
  const pushedAt = facts.pushes.findLast((push) => push <= at) ?? -Infinity;
  return Math.max(facts.startedAt ?? facts.createdAt, reviewedAt, pushedAt) + idleDays * DAY;
}

/** A later request for changes takes an approval back. */
function isApproved({ reviews }: ChangeFacts, at: number): boolean {
  const verdict = reviews.findLast(
    (review) =>
      review.at <= at && (review.state === "approved" || review.state === "changes-requested"),
  );
  return verdict?.state === "approved";
}

function withReviewersSince({ startedAt, reviews, pushes }: ChangeFacts, at: number) {
  const lastReview = reviews.findLast((review) => review.at <= at);
  if (!lastReview) return startedAt;
  return pushes.findLast((push) => push > lastReview.at && push <= at);
}

/** Undefined when the change is not in the queue. Nothing after the instant is looked at. */
export function standingAt(facts: ChangeFacts, at: number, rules: Rules): Standing | undefined {
  const isUnderReview = (facts.startedAt ?? Infinity) <= at && at < (facts.endedAt ?? Infinity);
  if (!isUnderReview || isApproved(facts, at)) return undefined;
  const isIdle = idleFrom(facts, at, rules) <= at;
  const apart = alwaysApart(facts, rules) ?? (isIdle ? "idle" : undefined);
  const counts = !apart && (rules.limitsApplyTo === "all" || isAgentOrigin(facts.origin));
  const since = withReviewersSince(facts, at);
  const age = since === undefined ? null : waitBetween(since, at, rules);
  const overdue = counts && age !== null && age > rules.maxQueueAgeHours * HOUR;
  return { facts, apart, counts, age, overdue };
}

export function queueAt(changes: readonly ChangeFacts[], at: number, rules: Rules): Standing[] {
  const queue: Standing[] = [];
  for (const facts of changes) {
    const standing = standingAt(facts, at, rules);
    if (standing) queue.push(standing);
  }
  return queue;
}
