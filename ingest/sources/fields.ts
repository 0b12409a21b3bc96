import { Unreadable } from "./unreadable";

// Logs are open formats that change weekly, and a schema library would cost more than parsing them.
// These take what a reader needs from a value of any shape.

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});
const MOST_TOKENS = 1e10;
const LONGEST_ID = 200;
const EARLIEST = Date.UTC(2000, 0);
const LATEST = Date.UTC(2100, 0);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Nothing for an empty string too, so that alternatives chain with `??`. */
export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function idOf(value: unknown): string | undefined {
  const text = textOf(value);
  return text && text.length <= LONGEST_ID ? text : undefined;
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MOST_TOKENS;
}

/** An absent count is zero. A wrong one refuses its record, so that it is never billed as zero. */
export function countOf(value: unknown): number {
  if (isCount(value)) return value;
  if (value === undefined || value === null) return 0;
  throw new Unreadable("a token count is not a whole number from 0 to 10 billion");
}

/** From ISO 8601 or epoch milliseconds. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === "string" ? Date.parse(value) : value;
  return typeof time === "number" && time >= EARLIEST && time < LATEST
    ? Math.floor(time)
    : undefined;
}

/** The size of a value as JSON, less its escapes, without writing it out. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return value === undefined ? 0 : 4;
  let size = 2;
  if (Array.isArray(value)) {
    for (const item of value) size += sizeOf(item) + 1;
  } else {
    for (const key in value) size += key.length + 4 + sizeOf((value as Fields)[key]);
  }
  return size;
}
