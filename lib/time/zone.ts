import { tzOffset } from "@date-fns/tz/tzOffset";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Every zone's offset is a whole number of these, so they can be cut into any zone's days. */
export const QUARTER_HOUR = 15 * MINUTE;

export function systemZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // An empty TZ means UTC, and Intl names it as no zone that it accepts.
  return !timeZone || timeZone === "Etc/Unknown" ? "UTC" : timeZone;
}

function offsetAt(instant: number, zone: string): number {
  return tzOffset(zone, new Date(instant)) * MINUTE;
}

function utcDay(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

/** Returns a function from an instant to its day, `YYYY-MM-DD`, that is cheap to call in bulk. */
export function daysIn(zone: string): (instant: number) => string {
  // Asking Intl is slow, so it is asked at each midnight in UTC, and more only on days of a shift.
  const offsets = new Map<number, number>();
  const offsetAtMidnight = (dayNumber: number) => {
    const offset = offsets.get(dayNumber) ?? offsetAt(dayNumber * DAY, zone);
    offsets.set(dayNumber, offset);
    return offset;
  };
  const names = new Map<number, string>();
  return (instant) => {
    const dayNumber = Math.floor(instant / DAY);
    const before = offsetAtMidnight(dayNumber);
    const offset = before === offsetAtMidnight(dayNumber + 1) ? before : offsetAt(instant, zone);
    const localDay = Math.floor((instant + offset) / DAY);
    const name = names.get(localDay) ?? utcDay(localDay * DAY);
    names.set(localDay, name);
    return name;
  };
}

export function startOfDay(day: string, zone: string): number {
  const midnight = Date.parse(day);
  // Around a shift the two offsets differ, and the earlier instant that is in the day starts it.
  const candidates = [midnight - DAY, midnight + DAY].map((at) => midnight - offsetAt(at, zone));
  const inDay = candidates.filter((at) => at + offsetAt(at, zone) >= midnight);
  return Math.min(...inDay);
}

/** The first instant after the day. */
export function endOfDay(day: string, zone: string): number {
  return startOfDay(addDays(day, 1), zone);
}

export function addDays(day: string, count: number): string {
  return utcDay(Date.parse(day) + count * DAY);
}

/** The Monday of the day's week. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** The last day of a month, `YYYY-MM`. */
export function endOfMonth(month: string): string {
  return addDays(`${monthOf(addDays(`${month}-01`, 31))}-01`, -1);
}

export function isoOf(instant: number): string;
export function isoOf(instant: number | null | undefined): string | null;
export function isoOf(instant: number | null | undefined): string | null {
  return instant === undefined || instant === null ? null : new Date(instant).toISOString();
}
