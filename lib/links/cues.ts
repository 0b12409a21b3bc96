import { type Change, changeKey } from "@/lib/changes/change";
import { commitsOf, SHORT_COMMIT } from "@/lib/changes/failures";

/** What could tie a run to a change. A `repo` cue is what the run teaches about its project. */
type CueKind = "branch" | "commit" | "change" | "repo";

export interface Cue {
  kind: CueKind;
  value: string;
}

export interface RunCue extends Cue {
  run: string;
}

export const shortCommit = (id: string) => id.slice(0, SHORT_COMMIT).toLowerCase();

/** The cues of the runs that a change could be linked to. */
export function cuesOfChange(change: Change): Cue[] {
  return [
    { kind: "change", value: changeKey(change) },
    ...(change.headBranch ? [{ kind: "branch" as const, value: change.headBranch }] : []),
    ...commitsOf(change).map((id) => ({ kind: "commit" as const, value: shortCommit(id) })),
  ];
}

/** While this stays the same, so do all links to the change. */
export function linkSignature(change: Change): string {
  const { headBranch, baseBranch, createdAt, mergedAt, closedAt, author, reviews } = change;
  const times = [createdAt, mergedAt, closedAt];
  return JSON.stringify([headBranch, baseBranch, times, author, reviews, commitsOf(change)]);
}
