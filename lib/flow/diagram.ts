import type { ChangeFacts } from "@/lib/changes/facts";
import type { DayEnd } from "./calendar";
import { tallyOf } from "./tally";

/** How many changes had got at least this far. No count ever falls. */
export interface DiagramDay {
  day: string;
  created: number;
  started: number;
  reviewed: number;
  approved: number;
  departed: number;
  merged: number;
}

export function diagramOf(changes: readonly ChangeFacts[], days: readonly DayEnd[]): DiagramDay[] {
  // A change that skips a stage passes it at the moment it reaches a later one.
  const approvedAt = (facts: ChangeFacts) =>
    Math.min(facts.approvedAt ?? Infinity, facts.endedAt ?? Infinity);
  const reviewedAt = (facts: ChangeFacts) =>
    Math.min(facts.firstReviewAt ?? Infinity, approvedAt(facts));
  const startedAt = (facts: ChangeFacts) =>
    Math.min(facts.startedAt ?? Infinity, reviewedAt(facts));
  const reached = (instantOf: (facts: ChangeFacts) => number | undefined) =>
    tallyOf(changes, (facts) => Math.max(facts.createdAt, instantOf(facts) ?? Infinity));

  const created = reached((facts) => facts.createdAt);
  const started = reached(startedAt);
  const reviewed = reached(reviewedAt);
  const approved = reached(approvedAt);
  const departed = reached((facts) => facts.endedAt);
  const merged = reached((facts) => facts.mergedAt);
  return days.map(({ day, at }) => ({
    day,
    created: created.upTo(at),
    started: started.upTo(at),
    reviewed: reviewed.upTo(at),
    approved: approved.upTo(at),
    departed: departed.upTo(at),
    merged: merged.upTo(at),
  }));
}

/** The runs of consecutive days on which the alarm was on. */
export function alarmSpans(days: readonly { day: string; alarm: boolean }[]) {
  const spans: { from: string; to: string }[] = [];
  for (const [index, { day, alarm }] of days.entries()) {
    const current = days[index - 1]?.alarm ? spans.at(-1) : undefined;
    if (alarm && current) current.to = day;
    else if (alarm) spans.push({ from: day, to: day });
  }
  return spans;
}
