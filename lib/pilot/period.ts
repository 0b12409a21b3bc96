import { addDays, DAY, endOfDay, startOfDay } from "@/lib/time/zone";

export const USUAL_PERIOD_DAYS = 28;
export const LONGEST_PERIOD_DAYS = 366;

/** Inclusive days. */
export interface Period {
  from: string;
  to: string;
}

export function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

/** Why two periods cannot be a baseline and its trial, if they cannot. */
export function periodsProblem(baseline: Period | undefined, trial: Period): string | undefined {
  if (!baseline || trial.from > baseline.to) return undefined;
  return trial.to < baseline.from
    ? "The periods are reversed: the trial must come after the baseline."
    : `The trial overlaps the baseline: start it after ${baseline.to}.`;
}

/** Its first instant, and the first one after it. */
export function boundsOf({ from, to }: Period, zone: string) {
  return { start: startOfDay(from, zone), end: endOfDay(to, zone) };
}

/** Counted from its first day, so only the last can be short. */
export function weeksOf(days: Period): Period[] {
  return Array.from({ length: Math.ceil(lengthOf(days) / 7) }, (_, week) => {
    const last = Math.min(week * 7 + 6, lengthOf(days) - 1);
    return { from: addDays(days.from, week * 7), to: addDays(days.from, last) };
  });
}
