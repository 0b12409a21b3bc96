import { bootstrap, type Cluster, percentileInterval } from "@/lib/stats/bootstrap";
import type { Interval } from "@/lib/stats/interval";
import { newcombe, type Proportion } from "@/lib/stats/proportions";
import { LARGEST_RATIO } from "./labels";
import type { Measured } from "./measured";
import type { Measure } from "./measures";

/** The trial over the baseline, or for a rate, the trial less the baseline. */
export interface Contrast {
  baseline: number | null;
  trial: number | null;
  /** Each end is a one-sided 95% bound. */
  interval: Interval | null;
  /** Each end is a one-sided 99% bound. */
  strictInterval: Interval | null;
  whyUnknown: string | null;
}

export function proportionOf(clusters: readonly Cluster[]): Proportion {
  return {
    hits: clusters.reduce((sum, { total }) => sum + total, 0),
    total: clusters.reduce((sum, { weight }) => sum + weight, 0),
  };
}

/** None against none is no change, so that one stray rework round proves nothing. */
function ratioOf(before: number, after: number): number {
  return before === after ? 1 : Math.min(LARGEST_RATIO, after / before);
}

function intervalsOf(before: Cluster[], after: Cluster[], { kind }: Measure) {
  if (kind === "rate") {
    const [first, second] = [proportionOf(before), proportionOf(after)];
    return {
      interval: newcombe(first, second, 0.9),
      strictInterval: newcombe(first, second, 0.98),
    };
  }
  const ofLogarithms = (first: number, second: number) => ratioOf(1, Math.exp(second - first));
  const resampled = bootstrap(before, after, kind === "duration" ? ofLogarithms : ratioOf);
  return {
    interval: resampled && percentileInterval(resampled, 0.9),
    strictInterval: resampled && percentileInterval(resampled, 0.98),
  };
}

export function contrastOf(before: Measured, after: Measured, measure: Measure): Contrast {
  const intervals = intervalsOf(before.clusters, after.clusters, measure);
  const gap =
    (before.whyUnknown && `the baseline ${before.whyUnknown}`) ??
    (after.whyUnknown && `the trial ${after.whyUnknown}`) ??
    "a period has changes on only one day";
  return {
    baseline: before.figure,
    trial: after.figure,
    ...intervals,
    whyUnknown: intervals.interval ? null : gap,
  };
}

/** A quotient's contrast with no resampling, for a rule that looks only at the estimate. */
export function observedContrastOf(
  { figure: baseline }: Measured,
  { figure: trial }: Measured,
): Contrast {
  const estimate = baseline === null || trial === null ? null : ratioOf(baseline, trial);
  const interval = estimate === null ? null : { estimate, low: estimate, high: estimate };
  return { baseline, trial, interval, strictInterval: interval, whyUnknown: null };
}
