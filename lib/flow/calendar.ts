import { remember } from "@/lib/collections/remember";
import { addDays, DAY, daysIn, startOfDay } from "@/lib/time/zone";

const A_MONDAY = Date.parse("1970-01-05");

export interface DayEnd {
  day: string;
  /** The day's last instant, or the instant asked about if that is sooner. */
  at: number;
}

/** Asking for a zone's offsets is slow, so each zone's answers are kept. */
export const calendarOf = remember((zone) => {
  const dayOf = daysIn(zone);
  const startOf = remember((day) => startOfDay(day, zone));
  const placeOf = remember((day) => {
    const days = (Date.parse(day) - A_MONDAY) / DAY;
    const weeks = Math.floor(days / 7);
    const weekday = days - weeks * 7;
    return { weekdaysBefore: weeks * 5 + Math.min(5, weekday), isWeekend: weekday >= 5 };
  });

  /** The reading of a clock that stands still on Saturdays and Sundays. */
  function weekdayClock(instant: number): number {
    const day = dayOf(instant);
    const { weekdaysBefore, isWeekend } = placeOf(day);
    return weekdaysBefore * DAY + (isWeekend ? 0 : Math.min(DAY, instant - startOf(day)));
  }

  function dayEnds(firstDay: string, until: number): DayEnd[] {
    const ends: DayEnd[] = [];
    let day = firstDay;
    while (startOf(day) <= until) {
      const next = addDays(day, 1);
      ends.push({ day, at: Math.min(until, startOf(next) - 1) });
      day = next;
    }
    return ends;
  }

  return { dayOf, weekdayClock, dayEnds };
});

/** The time between two instants, as queue age counts it. */
export function waitBetween(
  from: number,
  to: number,
  { zone, countWeekends }: { zone: string; countWeekends: boolean },
): number {
  if (countWeekends) return to - from;
  const { weekdayClock } = calendarOf(zone);
  return weekdayClock(to) - weekdayClock(from);
}
