import { tzOffset } from "@date-fns/tz/tzOffset";
import { UserError } from "@/lib/errors/user-error";
import { DAY, MINUTE } from "@/lib/time/zone";
import { quoted } from "./numbers";

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const EXACT = /^\d{4}-\d\d-(0\d|1\d|2[0-8])T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/;
const DOTTED = /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)\b/;
const DAY_AND_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,9})\.?,?[ -](?<year>\d{4}|\d\d)\b/i;
const NAME_AND_DAY = /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/i;
const EITHER_ORDER = /^(\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d)(?!\d)/;
const ORDERED = {
  "day-first": /^(?<day>\d\d?)[-/](?<month>\d\d?)[-/](?<year>\d{4}|\d\d)(?!\d)/,
  "month-first": /^(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4}|\d\d)(?!\d)/,
};
const TIME =
  /^(?:(?:T|,? +(?:at )?)(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)?)? ?(Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?(?: [A-Z]{3,4})??$/i;
const SERIAL_OF_1970 = 25_569;

/** A clock's reading as if it were UTC, and its offset in minutes where one is written. */
interface Reading {
  clock: number;
  offset?: number;
}

function readText(text: string, order: DateOrder): Reading | undefined {
  const patterns = [YEAR_FIRST, DOTTED, ORDERED[order], DAY_AND_NAME, NAME_AND_DAY];
  const date = patterns.find((pattern) => pattern.test(text))?.exec(text);
  const time = date && TIME.exec(text.slice(date[0].length));
  if (!date || !time) return undefined;
  const { year = "", month = "", day = "" } = date.groups ?? {};
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.indexOf(month.slice(0, 3).toLowerCase());
  const midnight = Date.UTC(Number(year.padStart(4, "20")), monthIndex, Number(day));
  const [
    whole,
    hours = 0,
    minutes = 0,
    seconds = "0",
    half,
    utc,
    sign,
    offsetHours,
    offsetMinutes = 0,
  ] = time;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  // A name such as CST stands for several zones, so it is only passed over beside an offset.
  const hasBareZoneName = !utc && !sign && / [A-Z]{3,4}$/i.test(whole);
  if (new Date(midnight).getUTCMonth() !== monthIndex || hour > 24 || hasBareZoneName)
    return undefined;
  const clock =
    midnight +
    (hour * 60 + Number(minutes)) * MINUTE +
    Math.round(Number(seconds.replace(",", ".")) * 1000);
  if (!sign) return { clock, offset: utc ? 0 : undefined };
  return { clock, offset: Number(`${sign}1`) * (Number(offsetHours) * 60 + Number(offsetMinutes)) };
}

/** A spreadsheet's serial day, or Unix seconds or milliseconds: their ranges do not overlap. */
function readCount(count: number): Reading | undefined {
  if (count > 32_000 && count < 80_000) {
    return { clock: Math.round(((count - SERIAL_OF_1970) * DAY) / 1000) * 1000 };
  }
  if (count > 5e8 && count < 5e9) return { clock: Math.round(count * 1000), offset: 0 };
  return count > 5e11 && count < 5e12 ? { clock: Math.round(count), offset: 0 } : undefined;
}

function read(value: unknown, order: DateOrder): Reading | undefined {
  if (value instanceof Date) return { clock: Math.round(value.getTime() / 1000) * 1000 };
  const text = String(value).normalize("NFKC").trim().replace(WEEKDAY, "");
  return /^\d+([.,]\d+)?$/.test(text)
    ? readCount(Number(text.replace(",", ".")))
    : readText(text, order);
}

function eitherOrder(value: unknown): RegExpExecArray | null {
  return typeof value === "string" ? EITHER_ORDER.exec(value.trim().replace(WEEKDAY, "")) : null;
}

export function dependsOnOrder(value: unknown): boolean {
  return eitherOrder(value) !== null;
}

/** The order that a file's dates prove. Dates that prove neither, or both, are refused. */
export function dateOrderOf(values: Iterable<unknown>): DateOrder | undefined {
  const proof: Partial<Record<DateOrder | "neither", string>> = {};
  for (const value of values) {
    const date = eitherOrder(value);
    if (!date) continue;
    const [first, second] = [Number(date[1]), Number(date[2])];
    if (first > 12 && second <= 12) proof["day-first"] ??= date[0];
    else if (second > 12 && first <= 12) proof["month-first"] ??= date[0];
    else if (first !== second) proof.neither ??= date[0];
  }
  const proved = DATE_ORDERS.filter((order) => proof[order]);
  if (proved.length === 1 || !proof.neither) return proved[0];
  throw new UserError(
    `The date ${proof.neither} could be read two ways. Say which with --dates day-first or --dates month-first.`,
  );
}

/** Reads dates and times as people write them, into epoch milliseconds. */
export function instantReader(zone: string, order: DateOrder = "day-first") {
  const offsets = new Map<number, number>();
  // Asking Intl is slow, and a zone shifts only on the half hour.
  const offsetAt = (instant: number) => {
    const key = Math.floor(instant / (30 * MINUTE));
    const offset = offsets.get(key) ?? tzOffset(zone, new Date(instant));
    offsets.set(key, offset);
    return offset;
  };
  const reader = {
    /** Some value had no zone of its own. */
    usedZone: false,
    /** Throws a `UserError` that shows the value. */
    read(value: unknown): number {
      const exact = typeof value === "string" && EXACT.test(value) ? Date.parse(value) : Number.NaN;
      if (exact > 0) return exact;
      const { clock = Number.NaN, offset } = read(value, order) ?? {};
      if (!(clock > 0))
        throw new UserError(`${quoted(value)} is not a date such as 2026-06-10 09:00`);
      if (offset !== undefined) return clock - offset * MINUTE;
      reader.usedZone = true;
      return clock - offsetAt(clock - offsetAt(clock) * MINUTE) * MINUTE;
    },
  };
  return reader;
}
