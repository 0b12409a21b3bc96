import { isTree, leavesOf, valueAt } from "@/lib/settings/tree";
import type { Pilot, PilotTerms } from "./terms";

function textOf(value: unknown): string {
  const text = [value ?? []].flat().join(", ");
  return text === "" ? "none" : text;
}

/** The terms that differ, by their dotted keys. */
export function differencesOf(before: PilotTerms, after: PilotTerms) {
  const leaves = [...leavesOf(before), ...leavesOf(after)].filter(({ value }) => !isTree(value));
  const paths = new Map(leaves.map(({ path }) => [path.join("."), path]));
  return [...paths]
    .map(([key, path]) => ({
      key,
      from: textOf(valueAt(before, path)),
      to: textOf(valueAt(after, path)),
    }))
    .filter(({ from, to }) => from !== to);
}

export type Difference = ReturnType<typeof differencesOf>[number];

export function differenceText({ key, from, to }: Difference): string {
  return `${key}: ${from} → ${to}`;
}

export function amendmentsOf([first, ...later]: Pilot) {
  return later.map(({ terms, at, author, reason }, index) => ({
    at: new Date(at).toISOString(),
    author,
    reason,
    differences: differencesOf((later[index - 1] ?? first).terms, terms),
  }));
}
