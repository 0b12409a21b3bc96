import type { Confidence, Interval } from "./interval";
import { seededRandom } from "./random";

const DRAWS = 2000;
const SEED = 1;

/**
 * What is drawn as a whole, such as a day's changes or a run. A group's figure is the sum of its
 * totals over the sum of its weights, so weights of 1 give a mean.
 */
export interface Cluster {
  total: number;
  weight: number;
}

export interface Resampled {
  estimate: number;
  /** Ascending. */
  draws: Float64Array;
}

export function figureOf(clusters: readonly Cluster[]): number | null {
  let total = 0;
  let weight = 0;
  for (const cluster of clusters) {
    total += cluster.total;
    weight += cluster.weight;
  }
  return weight > 0 ? total / weight : null;
}

let lastPicks = { sizes: "", picks: new Uint32Array() };

/** The clusters that each draw takes. The last answer is kept, since one study asks for it often. */
function picksFor(before: number, after: number): Uint32Array {
  const sizes = `${before} ${after}`;
  if (lastPicks.sizes === sizes) return lastPicks.picks;
  const random = seededRandom(SEED);
  const picks = new Uint32Array(DRAWS * (before + after));
  for (let index = 0; index < picks.length; index++) {
    picks[index] = Math.floor(random() * (index % (before + after) < before ? before : after));
  }
  lastPicks = { sizes, picks };
  return picks;
}

function redraw(clusters: readonly Cluster[], picks: Uint32Array, from: number): number {
  let total = 0;
  let weight = 0;
  for (let index = from; index < from + clusters.length; index++) {
    const cluster = clusters[picks[index] as number] as Cluster;
    total += cluster.total;
    weight += cluster.weight;
  }
  return total / weight;
}

/**
 * Redraws each group's clusters and contrasts the two figures. The seed is fixed, so the same data
 * always gives the same answer. Under about ten clusters a group, prefer `welch`.
 */
export function bootstrap(
  before: readonly Cluster[],
  after: readonly Cluster[],
  contrast: (before: number, after: number) => number,
): Resampled | null {
  const first = figureOf(before);
  const second = figureOf(after);
  if (first === null || second === null || before.length < 2 || after.length < 2) return null;
  const picks = picksFor(before.length, after.length);
  const draws = new Float64Array(DRAWS);
  for (let index = 0; index < DRAWS; index++) {
    const from = index * (before.length + after.length);
    draws[index] = contrast(
      redraw(before, picks, from),
      redraw(after, picks, from + before.length),
    );
  }
  const defined = draws.filter((draw) => !Number.isNaN(draw)).sort();
  return defined.length > 0 ? { estimate: contrast(first, second), draws: defined } : null;
}

/** Its ends are draws, not interpolated, since a ratio's draws can be infinite. */
export function percentileInterval(resampled: Resampled, confidence: Confidence = 0.95): Interval {
  const { estimate, draws } = resampled;
  const outside = Math.floor(((draws.length - 1) * (1 - confidence)) / 2);
  return { estimate, low: draws[outside] ?? estimate, high: draws.at(-1 - outside) ?? estimate };
}
