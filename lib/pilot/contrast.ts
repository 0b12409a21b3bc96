import type { ChangeFacts } from "@/lib/changes/facts";
import { countOf, formatCount } from "@/lib/format/numbers";
import { bootstrap, type Cluster, figureOf, percentileInterval } from "@/lib/stats/bootstrap";
import type { Interval } from "@/lib/stats/interval";
import { newcombe, type Proportion } from "@/lib/stats/proportions";
import { LARGEST_RATIO } from "./labels";
import { type Measure, NEEDS, type Yardstick } from "./measures";
import type { Sample } from "./sample";

/** A figure is unknown when more than this share of a period's changes lack what it needs. */
const MOST_LACKING = 0.1;

export interface Samples {
  baseline: Sample;
  trial: Sample;
}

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

export interface Measured {
  clusters: Cluster[];
  figure: number | null;
  /** Completes "The trial ...". */
  whyUnknown: string | null;
}

function clusterOf(changes: readonly ChangeFacts[], measure: Measure, yardstick: Yardstick) {
  const cluster = { total: 0, weight: 0 };
  for (const facts of changes) {
    cluster.total += measure.total(facts, yardstick);
    cluster.weight += measure.weight(facts);
  }
  return cluster;
}

export function measured(sample: Sample, measure: Measure, yardstick: Yardstick): Measured {
  const unknown = (whyUnknown: string) => ({ clusters: [], figure: null, whyUnknown });
  const count = sample.changes.length;
  if (count === 0) return unknown("has no changes");
  let { days } = sample;
  for (const need of measure.needs ?? []) {
    const has = (facts: ChangeFacts) => NEEDS[need](facts, yardstick);
    if (sample.changes.every(has)) continue;
    const lacking = count - sample.changes.filter(has).length;
    if (lacking > count * MOST_LACKING) {
      return unknown(`lacks the ${need} of ${formatCount(lacking)} of ${countOf(count, "change")}`);
    }
    days = days.map((changes) => changes.filter(has));
  }
  const clusters = days.map((changes) => clusterOf(changes, measure, yardstick));
  const figure = figureOf(clusters);
  const isDuration = measure.kind === "duration";
  if (figure === null) return unknown(isDuration ? "has no human review" : "accepted nothing");
  return { clusters, figure: isDuration ? Math.exp(figure) : figure, whyUnknown: null };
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

export function contrastOf(samples: Samples, measure: Measure, yardstick: Yardstick): Contrast {
  const before = measured(samples.baseline, measure, yardstick);
  const after = measured(samples.trial, measure, yardstick);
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
