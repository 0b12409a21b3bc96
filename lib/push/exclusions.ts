import picomatch from "picomatch";
import { UserError } from "@/lib/errors/user-error";

const MOST_NAMES_SHOWN = 30;

/** Whether a project's or a repo's name is left out: as it is written or by wildcard, in any case. */
export function excludes(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns.map((pattern) => pattern.toLowerCase()));
  const matches = picomatch([...patterns], { nocase: true, dot: true, nonegate: true });
  return (name) => exact.has(name.toLowerCase()) || matches(name);
}

/** A mistyped name would let through the very project that it was meant to keep back. */
export function refuseUnknownNames(patterns: readonly string[], names: readonly string[]): void {
  const unknown = patterns.find(
    (pattern) => !pattern.includes("*") && !names.some(excludes([pattern])),
  );
  if (unknown === undefined) return;
  const shown = [...new Set(names)].sort().slice(0, MOST_NAMES_SHOWN).join(", ") || "none";
  throw new UserError(
    `No project or repo is named ${unknown}, so nothing was sent. Names here include: ${shown}. For one that has no runs yet, write '${unknown}*'.`,
  );
}
