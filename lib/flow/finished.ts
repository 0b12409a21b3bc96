import type { ChangeFacts } from "@/lib/changes/facts";
import { quantile } from "@/lib/stats/quantiles";
import { DAY } from "@/lib/time/zone";
import { waitBetween } from "./calendar";
import { RECENT_DAYS } from "./load";
import type { Rules } from "./settings";
import { alwaysApart } from "./standing";

/** How long recently finished changes waited for a first review, on the clock of queue age. */
export function usualWaits(changes: readonly ChangeFacts[], at: number, rules: Rules) {
  const waits: number[] = [];
  for (const facts of changes) {
    const { startedAt, firstReviewAt, endedAt = Infinity } = facts;
    const isRecent = endedAt <= at && endedAt > at - RECENT_DAYS * DAY;
    if (!isRecent || startedAt === undefined || firstReviewAt === undefined) continue;
    if (alwaysApart(facts, rules)) continue;
    waits.push(Math.max(0, waitBetween(startedAt, firstReviewAt, rules)));
  }
  return {
    changes: waits.length,
    p50: quantile(waits, 0.5),
    p85: quantile(waits, 0.85),
    p95: quantile(waits, 0.95),
  };
}

/** Undefined unless it merged and its source lists reviews. */
export function mergedUnreviewed(facts: ChangeFacts): boolean | undefined {
  return facts.state === "merged" && facts.reviewsKnown ? facts.reviews.length === 0 : undefined;
}

export function unreviewedSince(changes: readonly ChangeFacts[], since: number) {
  const merged = changes.filter(
    (facts) => mergedUnreviewed(facts) !== undefined && (facts.mergedAt ?? 0) >= since,
  );
  const unreviewed = merged.filter(mergedUnreviewed).length;
  const share = merged.length > 0 ? unreviewed / merged.length : null;
  return { share, unreviewed, merged: merged.length };
}
