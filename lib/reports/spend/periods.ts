import { addDays, DAY, endOfMonth, monthOf, weekOf } from "@/lib/time/zone";

const PERIODS = {
  day: { keyOf: (day: string) => day, endOf: (key: string) => key },
  week: { keyOf: weekOf, endOf: (key: string) => addDays(key, 6) },
  month: { keyOf: monthOf, endOf: endOfMonth },
};

const MOST_DAYS_BY_DAY = 92;
const MOST_DAYS_BY_WEEK = 280;
/** How far a range is drawn beyond the calls. */
const MOST_EMPTY_DAYS = 366;

const earlierOf = (day: string, other: string) => (day.localeCompare(other) < 0 ? day : other);
const laterOf = (day: string, other: string) => (day.localeCompare(other) > 0 ? day : other);

function periodFor(days: number): keyof typeof PERIODS {
  if (days <= MOST_DAYS_BY_DAY) return "day";
  return days <= MOST_DAYS_BY_WEEK ? "week" : "month";
}

/** Cuts a range into periods with no gap. An open end stops at the first or the last call. */
export function periodsOf(
  range: { since?: string; until?: string },
  firstDay: string,
  lastDay: string,
) {
  const earliest = addDays(firstDay, -MOST_EMPTY_DAYS);
  const latest = addDays(lastDay, MOST_EMPTY_DAYS);
  const { since = firstDay, until = lastDay } = range;
  const start = laterOf(since, earliest);
  const end = earlierOf(until, latest);
  const period = periodFor((Date.parse(end) - Date.parse(start)) / DAY + 1);
  const { keyOf, endOf } = PERIODS[period];
  const periods: { key: string; since: string; until: string }[] = [];
  for (let day = start; day <= end; day = addDays(endOf(keyOf(day)), 1)) {
    const key = keyOf(day);
    periods.push({ key, since: day, until: earlierOf(endOf(key), end) });
  }
  return { period, periods };
}
