import { stripVTControlCharacters } from "node:util";
import { UserError } from "@/lib/errors/user-error";
import { type CallRange, parseRanges } from "@/lib/runs/address";
import { quoted, readNumber } from "@/lib/tables/numbers";
import type { Tag } from "./tag";

/** A tag as a user gives it: ids may be shortened, and what is left out stays as it was. */
export type TagRequest = Pick<Tag, "arm" | "run"> & Partial<Tag>;

const LONGEST_NAME = 100;
const PASSED = /^(pass(ed|es)?|success(ful)?|succeeded|ok|true|yes|y|x|1|wahr|vrai|✓|✔|✅)$/i;
const FAILED = /^(fail(ed|s|ure)?|false|no|n|0|falsch|faux|✗|✘|❌)$/i;

export function readName(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  const name = stripVTControlCharacters(String(value))
    .normalize("NFKC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (name.length <= LONGEST_NAME) return name;
  throw new UserError(`${quoted(name)} is over the limit of ${LONGEST_NAME} characters for a name`);
}

export function readOutcome(value: unknown): boolean {
  const word = String(value).trim();
  if (PASSED.test(word)) return true;
  if (FAILED.test(word)) return false;
  throw new UserError(`The outcome ${quoted(value)} is neither pass nor fail`);
}

/** `7`, or `7-12`. */
export function readCalls(value: unknown): CallRange {
  const [range, another] = parseRanges(String(value)) ?? [];
  if (range && !another) return range;
  throw new UserError(
    `${quoted(value)} is not a range of calls, such as 12-40. The first call is 1.`,
  );
}

/** Each is `name=number`. */
export function readScores(texts: readonly string[]): Record<string, number> {
  const entries = texts.map((text) => {
    const [, name, score] = /^([^=]*[^=\s][^=]*)=(.+)$/.exec(text) ?? [];
    if (!name)
      throw new UserError(`Write the score ${quoted(text)} as name=number, such as quality=4`);
    return [readName(name), readNumber(score)];
  });
  return Object.fromEntries(entries);
}
