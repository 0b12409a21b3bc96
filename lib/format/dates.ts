import { MINUTE } from "@/lib/time/zone";
import { formatDuration, UNKNOWN } from "./numbers";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** Epoch milliseconds, or ISO 8601. */
type Instant = number | string | null | undefined;

function monthName(day: string): string {
  return MONTHS[Number(day.slice(5, 7)) - 1] ?? "";
}

/** `2026-06` or `2026-06-10` is `Jun 2026`. */
export function formatMonth(month: string): string {
  return `${monthName(month)} ${month.slice(0, 4)}`;
}

/** `2026-06-10` is `10 Jun`. */
export function formatShortDay(day: string): string {
  return `${Number(day.slice(8, 10))} ${monthName(day)}`;
}

/** `2026-06-10` is `10 Jun 2026`. */
export function formatDay(day: string | null | undefined): string {
  return day ? `${formatShortDay(day)} ${day.slice(0, 4)}` : UNKNOWN;
}

/** `2 Mar – 29 Mar 2026`, `since 2 Mar 2026`, `all time`. */
export function formatRange(since?: string | null, until?: string | null): string {
  if (!since) return until ? `until ${formatDay(until)}` : "all time";
  if (!until) return `since ${formatDay(since)}`;
  if (since === until) return formatDay(since);
  const sameYear = since.slice(0, 4) === until.slice(0, 4);
  return `${sameYear ? formatShortDay(since) : formatDay(since)} – ${formatDay(until)}`;
}

const clocks = new Map<string | undefined, Intl.DateTimeFormat>();

/** `10 Jun 2026, 14:05`, in the zone or else the reader's own. */
export function formatInstant(instant: Instant, zone?: string): string {
  if (instant === null || instant === undefined) return UNKNOWN;
  // Sweden writes dates as ISO 8601 does.
  const clock =
    clocks.get(zone) ??
    new Intl.DateTimeFormat("sv-SE", { timeZone: zone, dateStyle: "short", timeStyle: "short" });
  clocks.set(zone, clock);
  const [day, time] = clock.format(new Date(instant)).split(" ");
  return `${formatDay(day)}, ${time}`;
}

/** `just now`, `12 min ago`, `3.5 d ago`. */
export function formatAgo(instant: Instant, now: number): string {
  if (instant === null || instant === undefined) return "never";
  const age = now - new Date(instant).getTime();
  return age < MINUTE ? "just now" : `${formatDuration(age)} ago`;
}
