import { authorMinutesOf } from "@/lib/changes/effort";
import type { ChangeFacts } from "@/lib/changes/facts";
import type { CostSettings } from "@/lib/changes/settings";
import { costOf } from "@/lib/changes/terms";
import { cycleTimeOf, pickupOf } from "@/lib/changes/timeline";
import { mergedUnreviewed } from "@/lib/flow/finished";
import { MINUTE } from "@/lib/time/zone";

/** What both periods are measured by. */
export interface Yardstick {
  at: number;
  /** Milliseconds at which durations are capped. */
  horizon: number;
  cost: CostSettings;
  /** Only where every change has author minutes: else those without would seem cheaper. */
  countsAuthoring: boolean;
}

/** A period's figure is the sum of its changes' totals over the sum of their weights. */
export interface Measure {
  /** A duration's totals are logarithms, and a rate's are 0 or 1. */
  kind: "duration" | "quotient" | "rate";
  total(facts: ChangeFacts, yardstick: Yardstick): number;
  weight(facts: ChangeFacts): number;
  /** What a change must have for its total and weight to be known. */
  needs?: Need[];
}

export const NEEDS = {
  reviews: (facts: ChangeFacts) => facts.reviewsKnown,
  // Minutes that are not logged are estimated from the reviews and the size.
  "review effort": ({ change, reviewsKnown, lines }: ChangeFacts) =>
    change.reviewMinutes !== undefined || (reviewsKnown && lines !== undefined),
  size: (facts: ChangeFacts) => facts.lines !== undefined,
};
type Need = keyof typeof NEEDS;

/** What never came takes the horizon, or while the change is young and open, the time so far. */
function logCapped(duration: number | undefined, facts: ChangeFacts, { at, horizon }: Yardstick) {
  const soFar = facts.state === "open" ? at - (facts.startedAt ?? at) : horizon;
  return Math.log(Math.max(MINUTE, Math.min(horizon, duration ?? soFar)));
}

function costIn(facts: ChangeFacts, { at, cost, countsAuthoring }: Yardstick, direct = false) {
  const { total, delay, risk } = costOf(facts, cost, at);
  const uncounted = countsAuthoring ? 0 : (authorMinutesOf(facts, cost) ?? 0);
  return total - (uncounted * cost.hourlyRate) / 60 - (direct ? delay + risk : 0);
}

const accepted = (facts: ChangeFacts) => Number(facts.state === "merged");

export const MEASURES = {
  cycleTime: {
    kind: "duration",
    total: (facts, yardstick) => logCapped(cycleTimeOf(facts), facts, yardstick),
    weight: () => 1,
  },
  cost: { kind: "quotient", total: costIn, weight: accepted, needs: ["review effort"] },
  directCost: {
    kind: "quotient",
    total: (facts, yardstick) => costIn(facts, yardstick, true),
    weight: accepted,
    needs: ["review effort"],
  },
  // A change that merged unreviewed has no pickup. The unreviewed share answers for it.
  queueAge: {
    kind: "duration",
    total: (facts, yardstick) =>
      mergedUnreviewed(facts) ? 0 : logCapped(pickupOf(facts), facts, yardstick),
    weight: (facts) => Number(!mergedUnreviewed(facts)),
    needs: ["reviews"],
  },
  costPerLine: {
    kind: "quotient",
    total: costIn,
    weight: (facts) => (accepted(facts) * (facts.lines ?? 0)) / 100,
    needs: ["review effort", "size"],
  },
  rework: {
    kind: "quotient",
    total: (facts) => facts.reworkRounds,
    weight: accepted,
    needs: ["reviews"],
  },
  failureRate: {
    kind: "rate",
    total: (facts) => Number(facts.failure !== undefined),
    weight: accepted,
  },
  unreviewed: {
    kind: "rate",
    total: (facts) => Number(mergedUnreviewed(facts) === true),
    weight: accepted,
    needs: ["reviews"],
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
