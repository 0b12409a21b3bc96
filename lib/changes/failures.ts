import { DAY } from "@/lib/time/zone";
import type { Change } from "./change";

export interface Failure {
  kind: "revert" | "incident";
  at: number;
  /** The change that reverted it. */
  revertedBy?: number;
}

export const SHORT_COMMIT = 7;

const REVERT_TITLE = /^revert:? ["“](.+)["”](?: \([#!]\d+\))?$/i;
const withoutNumber = (title: string) => title.replace(/ \([#!]\d+\)$/, "").trim();

/** Each change's first failure within the window, by number. All must be of one repo. */
export function failuresOf(changes: readonly Change[], windowDays: number): Map<number, Failure> {
  const failures = new Map<number, Failure>();
  const record = (change: Change | undefined, failure: Failure) => {
    if (change?.mergedAt === undefined) return;
    const after = failure.at - change.mergedAt;
    const isFirst = failure.at < (failures.get(change.number)?.at ?? Infinity);
    if (after >= 0 && after <= windowDays * DAY && isFirst) failures.set(change.number, failure);
  };

  const merged = changes
    .filter((change): change is Change & { mergedAt: number } => change.mergedAt !== undefined)
    .sort((one, other) => one.mergedAt - other.mergedAt || one.number - other.number);
  const namesCommits = merged.some((change) => change.reverts?.commits.length);
  // These fill as merges go by, so a title that was used twice names the latest before the revert.
  const byNumber = new Map<number, Change>();
  const byTitle = new Map<string, Change>();
  const byCommit = new Map<string, Change>();
  for (const change of merged) {
    const title = REVERT_TITLE.exec(change.title)?.[1];
    const named = [
      ...(change.reverts?.numbers.map((number) => byNumber.get(number)) ?? []),
      ...(change.reverts?.commits.map((id) => byCommit.get(id.slice(0, SHORT_COMMIT))) ?? []),
    ].filter((target) => target !== undefined);
    const targets = named.length === 0 && title ? [byTitle.get(withoutNumber(title))] : named;
    for (const target of targets) {
      record(target, { kind: "revert", at: change.mergedAt, revertedBy: change.number });
    }
    if (change.revertedAt !== undefined) record(change, { kind: "revert", at: change.revertedAt });
    for (const { at } of change.incidents ?? []) record(change, { kind: "incident", at });

    byNumber.set(change.number, change);
    byTitle.set(withoutNumber(change.title), change);
    if (!namesCommits) continue;
    for (const id of commitsOf(change)) byCommit.set(id.slice(0, SHORT_COMMIT), change);
  }
  return failures;
}

export function commitsOf({ commits = [], mergeCommit }: Partial<Change>): string[] {
  return [...commits.map((commit) => commit.id), ...(mergeCommit ? [mergeCommit] : [])];
}
