import { WINDOW_DAYS } from "./divergence";

/** Arrivals or departures in the alarm's window, as a number a day, to a tenth. */
export function dailyRateOf(count: number): number {
  return Math.round((count / WINDOW_DAYS) * 10) / 10;
}
