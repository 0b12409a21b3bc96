import { plainLogin } from "@/lib/changes/accounts";
import type { ChangeFacts } from "@/lib/changes/facts";
import { countOf, formatDuration } from "@/lib/format/numbers";
import { DAY } from "@/lib/time/zone";

/** A run's calls that no rule links. */
export interface LooseWork {
  title: string | null;
  person: string;
  since: number;
  until: number;
  branches: readonly string[];
  editedPaths: ReadonlySet<string>;
  /** The changes that the run's other calls went to. */
  linkedChanges: readonly string[];
  isOwn(repo: string): boolean;
}

export interface Suggestion {
  change: string;
  title: string;
  reasons: string[];
}

const MOST_SUGGESTIONS = 3;
const OPENED_WITHIN = 7 * DAY;
const ENDED_WITHIN = DAY;
/** Being opened soon after weighs less than this, so it is never enough alone. */
const LEAST_SCORE = 1;

const wordsOf = (title: string | null) =>
  new Set(title?.toLowerCase().match(/\p{L}[\p{L}-]{3,}/gu));

function cluesOf(work: LooseWork, { key, change, createdAt, endedAt = Infinity }: ChangeFacts) {
  const clues: [weight: number, reason: string][] = [];
  const isOwn = work.isOwn(change.repo);
  if (work.linkedChanges.includes(key)) clues.push([3, "other calls of this run went to it"]);
  if (change.headBranch && work.branches.includes(change.headBranch)) {
    clues.push([4, isOwn ? "on its branch, after it closed" : "its branch has the same name"]);
  }
  if (endedAt < work.since) return clues;
  const shared = change.files?.filter(({ path }) => work.editedPaths.has(path)).length ?? 0;
  // One file such as README.md is in every repo.
  if (shared >= (isOwn ? 1 : 2)) {
    const overlap = shared / Math.max(work.editedPaths.size, change.files?.length ?? 0);
    clues.push([1 + 4 * overlap, `the run edited ${countOf(shared, "file")} of it`]);
  }
  if (!isOwn) return clues;
  const runWords = wordsOf(work.title);
  const words = [...wordsOf(change.title)].filter((word) => runWords.has(word));
  if (words.length >= 2) clues.push([2, `both titles say "${words.join(" ")}"`]);
  const gap = createdAt - work.until;
  if (createdAt >= work.since && gap < DAY) {
    const isSamePerson = plainLogin(change.author?.login ?? "") === plainLogin(work.person);
    const when = gap > 0 ? `${formatDuration(gap)} after` : "during";
    const weight = Number(isSamePerson) + 0.9 * (1 - Math.max(0, gap) / DAY);
    clues.push([weight, `opened ${isSamePerson ? "by the same person " : ""}${when} this work`]);
  }
  return clues;
}

/** The changes that loose work most likely belongs to. A suggestion links nothing by itself. */
export function suggestLinks(work: LooseWork, changes: readonly ChangeFacts[]): Suggestion[] {
  const distanceOf = ({ createdAt }: ChangeFacts) => Math.abs(createdAt - work.until);
  return changes
    .filter(
      ({ createdAt, endedAt = Infinity }) =>
        createdAt < work.until + OPENED_WITHIN && endedAt > work.since - ENDED_WITHIN,
    )
    .map((facts) => {
      const clues = cluesOf(work, facts);
      return { facts, clues, score: clues.reduce((sum, [weight]) => sum + weight, 0) };
    })
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort(
      (one, other) => other.score - one.score || distanceOf(one.facts) - distanceOf(other.facts),
    )
    .slice(0, MOST_SUGGESTIONS)
    .map(({ facts, clues }) => ({
      change: facts.key,
      title: facts.change.title,
      reasons: clues.map(([, reason]) => reason),
    }));
}
