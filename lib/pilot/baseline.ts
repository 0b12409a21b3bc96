import type { CostSettings } from "@/lib/changes/settings";
import { calendarOf } from "@/lib/flow/calendar";
import type { Subject } from "@/lib/flow/evidence";
import { historyOf } from "@/lib/flow/history";
import { formatRange } from "@/lib/format/dates";
import { countOf, formatCount } from "@/lib/format/numbers";
import { quantile } from "@/lib/stats/quantiles";
import { countsOf, figuresOf } from "./figures";
import { yardstickOf } from "./judge";
import { boundsOf, lengthOf, type Period } from "./period";
import { detectableEffects } from "./power";
import {
  countUnplaced,
  inService,
  LEAST_CHANGES,
  LEAST_DAYS,
  meetsFloor,
  sampleOf,
  unplacedCaveat,
} from "./sample";
import { pilotCriteria } from "./terms";

/** Ceilings are suggested from what this share of the baseline stayed within. */
const USUAL_SHARE = 0.85;

interface Plan {
  days: Period;
  paths: string[];
  trialDays: number;
  cost: CostSettings;
}

/** What set-up shows before a pilot exists. */
export function baselineOf({ repo, changes: all, at, rules }: Subject, plan: Plan) {
  const { days, paths, trialDays, cost } = plan;
  const changes = inService(all, paths);
  const baseline = sampleOf(changes, days, rules.zone);
  const yardstick = yardstickOf({ baseline }, { cost, criteria: pilotCriteria.parse({}) }, at);
  const { end } = boundsOf(days, rules.zone);
  const ends = calendarOf(rules.zone).dayEnds(days.from, Math.min(at, end - 1));
  const readings = historyOf(changes, { ...rules, limitsApplyTo: "all" }).readingsAt(
    ends.map((day) => day.at),
  );
  const loads = readings.flatMap(({ queued, reviewers }) =>
    reviewers ? [queued / reviewers] : [],
  );
  const sizes = baseline.changes.flatMap(({ lines }) => lines ?? []);
  return {
    repo,
    period: days,
    isComplete: end <= at,
    ...countsOf(baseline),
    unplaced: countUnplaced(all, paths, days, rules.zone),
    meetsFloor: meetsFloor(baseline),
    figures: figuresOf(baseline, yardstick),
    detectable: detectableEffects(baseline, yardstick, trialDays / lengthOf(days)),
    usual: { lines: quantile(sizes, USUAL_SHARE), wipPerReviewer: quantile(loads, USUAL_SHARE) },
  };
}

export function baselineSentences(baseline: ReturnType<typeof baselineOf>): string[] {
  const { period, changes, days, isComplete, detectable } = baseline;
  const size = `${formatRange(period.from, period.to)} has ${countOf(changes, "change")} on ${countOf(days, "day")}${isComplete ? "" : " so far"}.`;
  const opening = [size, ...unplacedCaveat(baseline.unplaced)];
  if (!baseline.meetsFloor) {
    return [
      ...opening,
      `A verdict needs ${LEAST_CHANGES} changes on ${LEAST_DAYS} days in each period.`,
    ];
  }
  const percent = (share: number | null) =>
    share === null ? "an unknown share" : `${formatCount(Math.ceil(share * 100))}%`;
  return [
    ...opening,
    `The smallest gains that it can detect, four times in five, are ${percent(detectable.cycleTime)} off cycle time and ${percent(detectable.cost)} off cost.`,
  ];
}
