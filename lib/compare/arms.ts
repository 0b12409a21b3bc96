import { UserError } from "@/lib/errors/user-error";
import type { Tag } from "./tag";

const MOST_LISTED = 30;

/** Names that differ only in case or spacing are one name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** An arm, task or phase as the tags spell it. An unknown one is refused with the valid ones. */
export function knownLabel(tags: readonly Tag[], what: "arm" | "task" | "phase", typed: string) {
  const names = [...new Set(tags.map((tag) => tag[what]))].filter(Boolean);
  const name = names.find((known) => nameKey(known) === nameKey(typed));
  if (name !== undefined) return name;
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : "";
  const valid =
    names.length === 0
      ? `Nothing is tagged with one yet: see outlay tag --help.`
      : `The ${what}s are: ${names.slice(0, MOST_LISTED).join(", ")}${more}.`;
  throw new UserError(`There is no ${what} "${typed}". ${valid}`, "not-found");
}
