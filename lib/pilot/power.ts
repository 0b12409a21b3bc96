import { sampleStandardDeviation } from "simple-statistics";
import { figureOf } from "@/lib/stats/bootstrap";
import { smallestDetectable } from "@/lib/stats/detectable";
import { NORMAL_REACH } from "@/lib/stats/interval";
import { proportionOf } from "./contrast";
import { measured } from "./measured";
import { MEASURES, type Measure, type Yardstick } from "./measures";
import type { Criterion } from "./rule";
import { LEAST_CHANGES, LEAST_DAYS, type Sample, type Samples } from "./sample";

/** Standard errors that give four chances in five. */
const POWER_REACH = 0.841621234;
/** Where less is observed, a pilot is settled once it could show a gain of this size. */
export const WORTHWHILE_GAIN = 0.2;

/** The fall, as a share of the baseline, going by how much its days differ. */
function detectableFall(sample: Sample, measure: Measure, yardstick: Yardstick, growth: number) {
  const { clusters } = measured(sample, measure, yardstick);
  const figure = figureOf(clusters);
  if (!figure || clusters.length < 2) return null;
  const usualWeight = proportionOf(clusters).total / clusters.length;
  const scale = measure.kind === "duration" ? usualWeight : usualWeight * figure;
  const pulls = clusters.map(({ total, weight }) => (total - figure * weight) / scale);
  const days = [clusters.length, Math.round(clusters.length * growth)] as const;
  const logRatio = smallestDetectable(sampleStandardDeviation(pulls), days, 0.9);
  return logRatio === null ? null : 1 - Math.exp(-logRatio);
}

/**
 * The smallest true effects that a trial would show four times in five, at the baseline's pace.
 * `growth` is the trial's length over the baseline's.
 */
export function detectableEffects(baseline: Sample, yardstick: Yardstick, growth: number) {
  return {
    cycleTime: detectableFall(baseline, MEASURES.cycleTime, yardstick, growth),
    cost: detectableFall(baseline, MEASURES.cost, yardstick, growth),
  };
}

/** How many times larger both periods must be to show the criterion's gain four times in five. */
function growthToProve({ interval }: Criterion): number {
  if (!interval || interval.estimate === 0) return 1;
  const error = Math.log(interval.high / interval.estimate) / NORMAL_REACH[0.9];
  const gain = -Math.log(Math.min(interval.estimate, 1 - WORTHWHILE_GAIN));
  return (((NORMAL_REACH[0.9] + POWER_REACH) * error) / gain) ** 2;
}

/** Further changes that each period needs. None means that more data is not what is missing. */
export function moreChangesNeeded(samples: Samples, criteria: readonly Criterion[]) {
  const unproven = criteria.filter(
    ({ expand, outcome }) => expand === "proven-below" && outcome === "unmet",
  );
  const growth = Math.max(1, ...unproven.map(growthToProve));
  const moreFor = ({ changes: { length }, days }: Sample) =>
    Math.max(Math.ceil(length * (growth - 1)), LEAST_CHANGES - length, LEAST_DAYS - days.length);
  return { baseline: moreFor(samples.baseline), trial: moreFor(samples.trial) };
}
