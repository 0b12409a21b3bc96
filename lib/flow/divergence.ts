import type { ChangeFacts } from "@/lib/changes/facts";
import { DAY } from "@/lib/time/zone";
import type { Rules } from "./settings";
import { alwaysApart } from "./standing";
import { type Tally, tallyOf } from "./tally";

export const WINDOW_DAYS = 14;
export const WINDOW = WINDOW_DAYS * DAY;
const WEEK = 7 * DAY;
const LEAST_GAP = 5;

export interface Traffic {
  /** When the history begins. */
  firstAt: number;
  arrivals: Tally;
  departures: Tally;
}

export interface Divergence {
  alarm: boolean;
  arrivals: number;
  departures: number;
  /** The excess of arrivals that sets the alarm off. */
  threshold: number;
  /** Why the alarm cannot sound, if it cannot. */
  disabled: string | null;
}

/** A part of a repo, such as its agent changes, has a history as long as that of the `whole`. */
export function trafficOf(changes: readonly ChangeFacts[], rules: Rules, whole = changes): Traffic {
  const counted = changes.filter(
    (facts) => facts.startedAt !== undefined && !alwaysApart(facts, rules),
  );
  return {
    firstAt: whole.reduce((first, facts) => Math.min(first, facts.startedAt ?? first), Infinity),
    arrivals: tallyOf(counted, (facts) => facts.startedAt),
    departures: tallyOf(counted, (facts) => facts.endedAt),
  };
}

export function inWindow(tally: Tally, at: number): number {
  return tally.upTo(at) - tally.upTo(at - WINDOW);
}

/** The last term is two standard deviations of the gap that chance opens in a stable queue. */
function thresholdOf(arrivals: number, departures: number): number {
  return Math.ceil(Math.max(LEAST_GAP, departures / 4, 2 * Math.sqrt(arrivals + departures)));
}

export function divergenceAt(traffic: Traffic, at: number): Divergence {
  const arrivals = inWindow(traffic.arrivals, at);
  const departures = inWindow(traffic.departures, at);
  const threshold = thresholdOf(arrivals, departures);
  const isYoung = at - traffic.firstAt < WINDOW;
  return {
    alarm: !isYoung && arrivals - departures >= threshold,
    arrivals,
    departures,
    threshold,
    disabled: isYoung ? `The alarm is off until there are ${WINDOW_DAYS} days of history.` : null,
  };
}

/** The open changes under review have grown three weeks running. This pauses nothing. */
export function isWidening({ firstAt, arrivals, departures }: Traffic, at: number): boolean {
  const openAt = (weeksAgo: number) =>
    arrivals.upTo(at - weeksAgo * WEEK) - departures.upTo(at - weeksAgo * WEEK);
  return at - firstAt >= 3 * WEEK && [0, 1, 2].every((week) => openAt(week) > openAt(week + 1));
}

/** How many more departures would silence the alarm, with no new arrivals. */
export function departuresToClear({ arrivals, departures }: Divergence): number {
  let needed = departures;
  while (arrivals - needed >= thresholdOf(arrivals, needed)) needed++;
  return needed - departures;
}
