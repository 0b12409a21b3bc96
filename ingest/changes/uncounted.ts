import { isDeepStrictEqual } from "node:util";
import { changeKey } from "@/lib/changes/change";
import type { ChangePatch } from "@/lib/changes/merge";
import { readChanges } from "@/lib/store/changes/rows";
import type { Sql } from "@/lib/store/store";

/** A file's patches, each with its place in the file. */
type Placed = ReadonlyMap<ChangePatch, string>;

const MINUTES = ["reviewMinutes", "reworkMinutes", "authorMinutes"] as const;

/** A log often has a row for each reviewer or sitting, and only a change's last row would count. */
export function replacedValues(patches: Placed): string[] {
  return [...MINUTES, "reviews" as const].flatMap((field) => {
    const latest = new Map<string, ChangePatch>();
    const notes: string[] = [];
    for (const [patch, place] of patches) {
      if (patch[field] === undefined) continue;
      const key = changeKey(patch);
      const earlier = latest.get(key);
      latest.set(key, patch);
      // Equal minutes may be a second reviewer's, unless the row is repeated for an incident.
      const mayRepeat = field === "reviews" || patch.incidents;
      if (!earlier || (mayRepeat && isDeepStrictEqual(earlier[field], patch[field]))) continue;
      notes.push(
        `${place}: ${key} also has ${field} on ${patches.get(earlier)}. They are not added up: give each change one row.`,
      );
    }
    return notes;
  });
}

/** An incident that is dated by its day alone falls before a merge on that day. */
export async function earlyIncidents(sql: Sql, patches: Placed): Promise<string[]> {
  const logged = [...patches.keys()].filter(({ incidents }) => incidents?.length);
  const changes = await readChanges(sql, logged);
  return logged.flatMap((patch) => {
    const key = changeKey(patch);
    const change = changes.get(key);
    const mergedAt = change?.mergedAt ?? Infinity;
    if (!change || !patch.incidents?.some(({ at }) => at < mergedAt)) return [];
    const merge = change.mergedAt
      ? `merged later, at ${new Date(mergedAt).toISOString()}`
      : "has not merged";
    return `${patches.get(patch)}: the incident counts as no failure, since ${key} ${merge}.`;
  });
}
