import { mean, sampleVariance } from "simple-statistics";
import { studentReach } from "@/lib/stats/student";
import { addDays, endOfMonth, monthOf } from "@/lib/time/zone";
import { countDays, type Span } from "./periods";

export const HISTORY_DAYS = 28;
const LEAST_DAYS = 7;
const CONFIDENCE = 0.8;

export interface Forecast {
  expected: number;
  /** An 80% range. */
  low: number;
  high: number;
}

function daysOf(span: Span): string[] {
  return Array.from({ length: countDays(span) }, (_, index) => addDays(span.since, index));
}

const isWeekend = (day: string) => new Date(day).getUTCDay() % 6 === 0;

/**
 * What the rest of the month will add, if working days and weekends go on as they have lately.
 * `since` is the first day of history. With under a week of it there is no forecast.
 */
export function forecastRest(
  spendOn: ReadonlyMap<string, number>,
  { since, today }: { since: string; today: string },
): Forecast | null {
  const history = daysOf({ since, until: addDays(today, -1) });
  if (history.length < LEAST_DAYS) return null;
  const ahead = daysOf({ since: today, until: endOfMonth(monthOf(today)) });
  let expected = 0;
  let variance = 0;
  for (const weekend of [false, true]) {
    const isAlike = (day: string) => isWeekend(day) === weekend;
    const seen = history.filter(isAlike).map((day) => spendOn.get(day) ?? 0);
    const count = ahead.filter(isAlike).length;
    const usual = mean(seen);
    const doneToday = isAlike(today) ? Math.min(usual, spendOn.get(today) ?? 0) : 0;
    expected += count * usual - doneToday;
    // The days to come vary, and so does the mean that stands for them.
    variance += sampleVariance(seen) * (count + count ** 2 / seen.length);
  }
  const reach = studentReach(CONFIDENCE, history.length - 2) * Math.sqrt(variance);
  return { expected, low: Math.max(0, expected - reach), high: expected + reach };
}
