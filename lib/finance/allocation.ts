import { labelOf } from "@/lib/format/labels";
import type { Line } from "./book";
import { type Figures, figuresOf } from "./figures";

export const ALLOCATIONS = ["group", "project", "person", "model", "role", "source"] as const;
export type AllocationName = (typeof ALLOCATIONS)[number];

/** Reading `line[by]` is several times slower than these. */
const KEYS: Record<AllocationName, (line: Line) => string> = {
  group: (line) => line.group,
  project: (line) => line.project,
  person: (line) => line.person,
  model: (line) => line.model,
  role: (line) => line.role,
  source: (line) => line.source,
};

export interface Share extends Figures {
  /** Null for fees that covered no usage, and so belong to nothing. */
  key: string | null;
  label: string;
}

export function shareLabel(by: AllocationName, key: string | null): string {
  if (key === null) return "Unused plans";
  return by === "group" ? key || "No group" : labelOf(by, key);
}

/** Largest first. The shares add up to the total of the lines, to the coin. */
export function allocate(lines: readonly Line[], by: AllocationName, currency: string): Share[] {
  const keyOf = KEYS[by];
  const groups = Map.groupBy(lines, (line) => keyOf(line) || (line.billing === "idle" ? null : ""));
  const shares = Array.from(groups, ([key, own]) => ({
    key,
    label: shareLabel(by, key),
    ...figuresOf(own, currency),
  }));
  return shares.sort((a, b) => b.paid - a.paid || b.apiEquivalent - a.apiEquivalent);
}
