import type { Account } from "@/lib/changes/change";
import { shortText } from "@/lib/changes/wording";
import { UserError } from "@/lib/errors/user-error";
import { quoted, readNumber } from "@/lib/tables/numbers";

type Tree = Record<string, unknown>;

export function isTree(value: unknown): value is Tree {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

/** The first of these fields that an object has. */
export function pick(value: unknown, ...names: string[]): unknown {
  if (!isTree(value)) return undefined;
  for (const name of names) {
    if (value[name] !== undefined && value[name] !== null) return value[name];
  }
  return undefined;
}

/** Go writes an unset time as the year 1. */
function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "" || value === "0001-01-01T00:00:00Z";
}

export function ifGiven<Result>(
  value: unknown,
  read: (value: unknown) => Result,
): Result | undefined {
  return isEmpty(value) ? undefined : read(value);
}

/** Plain text, or the first of these fields of an object. */
export function textOf(value: unknown, ...names: string[]): string | undefined {
  return ifGiven(isTree(value) ? pick(value, ...names) : value, (text) => shortText(String(text)));
}

/** An array, a GraphQL connection, or a cell that lists several things. */
export function listOf(value: unknown): unknown[] | undefined {
  const list = pick(value, "nodes") ?? value;
  if (Array.isArray(list)) return list.filter((item) => !isEmpty(item));
  if (typeof list !== "string") return undefined;
  if (list.startsWith("[")) {
    try {
      return listOf(JSON.parse(list));
    } catch {
      // A label or path that starts with a bracket.
    }
  }
  return list
    .split(/[;,|\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function accountOf(value: unknown): Account | undefined {
  const login = textOf(value, "login", "username", "name");
  if (!login) return undefined;
  const isBot =
    pick(value, "is_bot", "isBot", "bot") === true || pick(value, "__typename", "type") === "Bot";
  return isBot ? { login, isBot } : { login };
}

export function commitIdOf(value: unknown): string | undefined {
  const id = textOf(value, "oid", "sha", "id")?.toLowerCase();
  return id && /^[\da-f]{7,64}$/.test(id) ? id : undefined;
}

function notNegative(number: number, value: unknown): number {
  if (number < 0) throw new UserError(`${quoted(value)} is below zero`);
  return number;
}

export function countOf(value: unknown): number {
  const bare = typeof value === "string" ? value.replace(/ ?(lines?|files?)$/i, "") : value;
  return notNegative(readNumber(bare, { whole: true }), value);
}

const CLOCK = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/;
const WITH_UNITS = /^(?:([\d.,]+) ?h(?:ours?|rs?)? ?)?(?:([\d.,]+) ?(?:m|mins?|minutes?)?)?$/i;
/** A spreadsheet holds a typed 1:30 as a time on this day. */
const SPREADSHEET_ZERO = Date.UTC(1899, 11, 30);

/** `90`, `90 min`, `1.5 h`, `1h 30m` or `1:30`. */
export function minutesOf(value: unknown, mayUseDecimalComma: boolean): number {
  const read = (part: unknown) => notNegative(readNumber(part, { mayUseDecimalComma }), value);
  if (value instanceof Date && value.getUTCFullYear() < 1901) {
    return Math.round((value.getTime() - SPREADSHEET_ZERO) / 1000) / 60;
  }
  if (typeof value !== "string") return read(value);
  const clock = CLOCK.exec(value);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]) + Number(clock[3] ?? 0) / 60;
  const units = WITH_UNITS.exec(value);
  return units ? read(units[1] ?? 0) * 60 + read(units[2] ?? 0) : read(value);
}
