import type { ChangeFacts } from "@/lib/changes/facts";
import { pathMatcher } from "@/lib/changes/paths";
import { remember } from "@/lib/collections/remember";
import { calendarOf } from "@/lib/flow/calendar";
import { formatCount } from "@/lib/format/numbers";
import { boundsOf, type Period } from "./period";

export const LEAST_CHANGES = 20;
export const LEAST_DAYS = 10;

/** The changes whose review started in one period. */
export interface Sample {
  changes: ChangeFacts[];
  /** The same, by day. A day's changes share their luck, so days are resampled whole. */
  days: ChangeFacts[][];
}

export interface Samples {
  baseline: Sample;
  trial: Sample;
}

export function toucherOf(patterns: readonly string[]): (facts: ChangeFacts) => boolean {
  const matches = remember(pathMatcher(patterns));
  return ({ change }) => change.files?.some((file) => matches(file.path)) ?? false;
}

/** Automation is left out: a burst of dependency updates would pass for a gain. */
export function inService(all: readonly ChangeFacts[], paths: readonly string[]): ChangeFacts[] {
  const changes = all.filter((facts) => facts.origin !== "automation");
  return paths.length > 0 ? changes.filter(toucherOf(paths)) : changes;
}

export function sampleOf(all: readonly ChangeFacts[], days: Period, zone: string): Sample {
  const { start, end } = boundsOf(days, zone);
  const changes = all.filter(({ startedAt = Infinity }) => startedAt >= start && startedAt < end);
  const { dayOf } = calendarOf(zone);
  const byDay = new Map<string, ChangeFacts[]>();
  for (const facts of changes) {
    const day = dayOf(facts.startedAt ?? start);
    const ofDay = byDay.get(day) ?? [];
    ofDay.push(facts);
    byDay.set(day, ofDay);
  }
  return { changes, days: [...byDay.keys()].sort().map((day) => byDay.get(day) ?? []) };
}

/** A period's changes that list no files, and so belong to none of the paths. */
export function countUnplaced(
  all: readonly ChangeFacts[],
  paths: readonly string[],
  days: Period,
  zone: string,
): number {
  const fileless = paths.length > 0 ? all.filter((facts) => !facts.change.files) : [];
  return sampleOf(fileless, days, zone).changes.length;
}

export function unplacedCaveat(count: number): string[] {
  return count > 0 ? [`Changes that list no files are left out: ${formatCount(count)}.`] : [];
}

export function meetsFloor({ changes, days }: Sample): boolean {
  return changes.length >= LEAST_CHANGES && days.length >= LEAST_DAYS;
}
