import { bisect } from "simple-statistics";

/** The chance that |t| is under √freedom × tan(angle): a finite series for whole degrees. */
function centralChance(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  let term = isOdd ? Math.cos(angle) : 1;
  let series = 0;
  for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const scaled = Math.sin(angle) * series;
  return isOdd ? (2 * (angle + scaled)) / Math.PI : scaled;
}

/** How many standard errors a two-sided t interval reaches. Rounding the degrees down widens it. */
export function studentReach(confidence: number, degreesOfFreedom: number): number {
  const freedom = Math.max(1, Math.floor(degreesOfFreedom + 1e-9));
  const excess = (angle: number) => centralChance(angle, freedom) - confidence;
  return Math.sqrt(freedom) * Math.tan(bisect(excess, 0, Math.PI / 2, 100, 1e-12));
}
