import { mean, sampleVariance } from "simple-statistics";
import type { Confidence, Interval } from "./interval";
import { studentReach } from "./student";

/**
 * The mean of `after` less that of `before`, for groups too small to resample. For a ratio, pass
 * logarithms. A group of one value has no spread, so it gives no interval.
 */
export function welch(
  before: readonly number[],
  after: readonly number[],
  confidence: Confidence = 0.95,
): Interval | null {
  if (before.length < 2 || after.length < 2) return null;
  const estimate = mean([...after]) - mean([...before]);
  const first = sampleVariance([...before]) / before.length;
  const second = sampleVariance([...after]) / after.length;
  if (first + second === 0) return { estimate, low: estimate, high: estimate };
  const freedom =
    (first + second) ** 2 / (first ** 2 / (before.length - 1) + second ** 2 / (after.length - 1));
  const margin = studentReach(confidence, freedom) * Math.sqrt(first + second);
  return { estimate, low: estimate - margin, high: estimate + margin };
}
