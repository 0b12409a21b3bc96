import type { BotTest } from "@/lib/changes/accounts";
import { type Change, changeKey } from "@/lib/changes/change";
import { parseReference } from "@/lib/changes/repo";
import { timelineOf } from "@/lib/changes/timeline";
import { addTo } from "@/lib/collections/groups";
import type { Cue } from "@/lib/links/cues";
import type { Target, Targets } from "@/lib/links/targets";
import { type ChangeId, readChanges } from "@/lib/store/changes/rows";
import { inChunks } from "@/lib/store/lists";
import type { Sql } from "@/lib/store/store";
import { valuesOf } from "./cues";

type Match = ChangeId & { value: string | null };

async function matchBranches(sql: Sql, branches: string[]): Promise<Match[]> {
  const matches: Match[][] = [];
  for (const chunk of inChunks(branches)) {
    const query = sql
      .selectFrom("Change")
      .innerJoin("Repo", "Repo.repo", "Change.repo")
      .select(["Change.repo", "number", "branch as value", "defaultBranch"])
      .where("branch", "in", chunk);
    matches.push((await query.execute()).filter((row) => row.value !== row.defaultBranch));
  }
  return matches.flat();
}

async function matchCommits(sql: Sql, commits: string[]): Promise<Match[]> {
  const matches: Match[][] = [];
  for (const chunk of inChunks(commits)) {
    const query = sql
      .selectFrom("ChangeCommit")
      .select(["repo", "number", "shortId as value"])
      .where("shortId", "in", chunk);
    matches.push(await query.execute());
  }
  return matches.flat();
}

function targetOf(change: Change, isBot: BotTest): Target {
  const { createdAt, endedAt = Infinity, firstReviewAt = Infinity } = timelineOf(change, isBot);
  return { key: changeKey(change), repo: change.repo, createdAt, endedAt, firstReviewAt };
}

/** Only the changes that match these cues are read, however many the store holds. */
export async function readTargets(
  sql: Sql,
  cues: readonly Cue[],
  isBot: BotTest,
): Promise<Targets> {
  const onBranches = await matchBranches(sql, valuesOf(cues, "branch"));
  const withCommits = await matchCommits(sql, valuesOf(cues, "commit"));
  const named = valuesOf(cues, "change").flatMap((key) => parseReference(key) ?? []);
  const changes = await readChanges(sql, [...onBranches, ...withCommits, ...named]);
  const byKey = new Map([...changes].map(([key, change]) => [key, targetOf(change, isBot)]));
  const byValue = (matches: Match[]) => {
    const lists = new Map<string, Target[]>();
    for (const { value, ...id } of matches) {
      const target = byKey.get(changeKey(id));
      if (value && target) addTo(lists, value, target);
    }
    return lists;
  };
  // A change from a fork's copy of its own base is no sign of where the work was done.
  const hasOwnBranch = (match: Match) => changes.get(changeKey(match))?.baseBranch !== match.value;
  return {
    byKey,
    byBranch: byValue(onBranches.filter(hasOwnBranch)),
    byCommit: byValue(withCommits),
  };
}
