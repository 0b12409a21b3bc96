import type { Interval } from "@/lib/stats/interval";
import { type Contrast, contrastOf } from "./contrast";
import { measured } from "./measured";
import { MEASURE_NAMES, MEASURES, type MeasureName, type Yardstick } from "./measures";
import { meetsFloor, type Samples } from "./sample";
import type { Criteria } from "./terms";

/** Sums of floats put an unchanged figure a hair to either side of its threshold. */
const ROUNDING = 1e-9;

export type Verdict = "collecting" | "expand" | "stop" | "inconclusive";
/** `harm` stops a pilot. `unmet` and `unknown` only keep it from expanding. */
export type Outcome = "met" | "unmet" | "harm" | "unknown";

export interface Rule {
  /** What must be under the threshold to expand: the upper bound, the estimate, or nothing. */
  expand: "proven-below" | "below" | "at-most" | null;
  threshold: number;
  /** The one-sided confidence at which being worse than the baseline stops the pilot. */
  stop: 0.95 | 0.99 | null;
}

export interface Criterion extends Contrast, Rule {
  name: MeasureName;
  /** A ratio of 1, or a difference of 0. */
  unchanged: 0 | 1;
  outcome: Outcome;
}

function rulesOf(criteria: Criteria): Record<MeasureName, Rule> {
  return {
    cycleTime: { expand: "proven-below", threshold: 1, stop: 0.99 },
    cost: { expand: "proven-below", threshold: 1, stop: 0.99 },
    directCost: { expand: "below", threshold: 1, stop: null },
    queueAge: { expand: "at-most", threshold: criteria.maxQueueAgeRatio, stop: 0.99 },
    costPerLine: { expand: "at-most", threshold: criteria.maxCostPerLineRatio, stop: null },
    rework: { expand: null, threshold: 1, stop: 0.99 },
    failureRate: { expand: "at-most", threshold: criteria.maxFailurePoints / 100, stop: 0.95 },
    unreviewed: { expand: "at-most", threshold: criteria.maxUnreviewedPoints / 100, stop: null },
  };
}

function allowsExpanding({ estimate, high }: Interval, { expand, threshold }: Rule): boolean {
  if (expand === "proven-below") return high < threshold - ROUNDING;
  if (expand === "below") return estimate < threshold - ROUNDING;
  return expand === null || estimate <= threshold + ROUNDING;
}

function outcomeOf({ interval, strictInterval }: Contrast, rule: Rule, unchanged: number): Outcome {
  if (!interval || !strictInterval) return "unknown";
  const { low } = rule.stop === 0.99 ? strictInterval : interval;
  if (rule.stop !== null && low > unchanged + ROUNDING) return "harm";
  return allowsExpanding(interval, rule) ? "met" : "unmet";
}

export function criterionOf(name: MeasureName, contrast: Contrast, agreed: Criteria): Criterion {
  const rule = rulesOf(agreed)[name];
  const unchanged = MEASURES[name].kind === "rate" ? 0 : 1;
  return { name, outcome: outcomeOf(contrast, rule, unchanged), ...contrast, ...rule, unchanged };
}

export function criteriaOf({ baseline, trial }: Samples, yardstick: Yardstick, agreed: Criteria) {
  return MEASURE_NAMES.map((name) => {
    const measure = MEASURES[name];
    const before = measured(baseline, measure, yardstick);
    const after = measured(trial, measure, yardstick);
    return criterionOf(name, contrastOf(before, after, measure), agreed);
  });
}

/** The verdict once the decision date has come. */
export function verdictOf(
  samples: Samples,
  criteria: readonly Criterion[],
  alarm: boolean,
): Verdict {
  if (!meetsFloor(samples.baseline) || !meetsFloor(samples.trial)) return "inconclusive";
  if (alarm || criteria.some(({ outcome }) => outcome === "harm")) return "stop";
  return criteria.every(({ outcome }) => outcome === "met") ? "expand" : "inconclusive";
}
