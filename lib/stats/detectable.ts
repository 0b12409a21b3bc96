import type { Confidence } from "./interval";
import { studentReach } from "./student";

/** Four times in five is the upper end of a 60% interval. */
const POWER_AS_CONFIDENCE = 0.6;

/**
 * The smallest true difference between two means that an interval would tell from zero four times
 * in five. `deviation` is that of one observation; if it is of logarithms, so is the result.
 */
export function smallestDetectable(
  deviation: number,
  [before, after]: readonly [number, number],
  confidence: Confidence = 0.95,
): number | null {
  if (before < 2 || after < 2) return null;
  const freedom = before + after - 2;
  const reach = studentReach(confidence, freedom) + studentReach(POWER_AS_CONFIDENCE, freedom);
  return reach * deviation * Math.sqrt(1 / before + 1 / after);
}
