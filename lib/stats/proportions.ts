import { type Confidence, type Interval, NORMAL_REACH } from "./interval";

export interface Proportion {
  hits: number;
  total: number;
}

/** The score interval, which stays sensible for small counts and at 0% and 100%. */
export function wilson(
  { hits, total }: Proportion,
  confidence: Confidence = 0.95,
): Interval | null {
  if (total === 0) return null;
  const reach = NORMAL_REACH[confidence];
  const estimate = hits / total;
  const weight = total + reach ** 2;
  const centre = (hits + reach ** 2 / 2) / weight;
  const margin = (reach * Math.sqrt(hits * (1 - estimate) + reach ** 2 / 4)) / weight;
  return {
    estimate,
    low: hits === 0 ? 0 : centre - margin,
    high: hits === total ? 1 : centre + margin,
  };
}

/** `after` less `before`, by Newcombe's hybrid of the two score intervals. */
export function newcombe(
  before: Proportion,
  after: Proportion,
  confidence: Confidence = 0.95,
): Interval | null {
  const first = wilson(before, confidence);
  const second = wilson(after, confidence);
  if (!first || !second) return null;
  const estimate = second.estimate - first.estimate;
  return {
    estimate,
    low: estimate - Math.hypot(second.estimate - second.low, first.high - first.estimate),
    high: estimate + Math.hypot(second.high - second.estimate, first.estimate - first.low),
  };
}
