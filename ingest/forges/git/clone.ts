import { repoOfRemote } from "@/ingest/sources/cues/remote";
import type { Change } from "@/lib/changes/change";
import { CONTRACT_PATH } from "@/lib/changes/contract";
import { commitsOf } from "@/lib/changes/failures";
import type { ChangePatch } from "@/lib/changes/merge";
import { readWording } from "@/lib/changes/wording";
import { UserError } from "@/lib/errors/user-error";
import { countOf } from "@/lib/format/numbers";
import type { FileDiff } from "@/lib/guardrails/diff";
import { countGuardrails } from "@/lib/guardrails/judge";
import { shortCommit } from "@/lib/links/cues";
import { DAY } from "@/lib/time/zone";
import type { SyncPage } from "../page";
import { contractAt } from "./check";
import { diffsOf } from "./diffs";
import { type Commit, type Landing, landingsOf } from "./history";
import { changeOfLanding } from "./landed";
import { askGit, commitOf, defaultBranchOf, git } from "./run";

const DIFFS_AT_ONCE = 200;

interface Landed {
  commit: Commit;
  patch: ChangePatch;
  known?: Change;
}

/** The clone's own folder, and its repo if its remote names one. */
export async function describeClone(folder: string) {
  const root = await git(folder, "rev-parse", "--path-format=absolute", "--git-common-dir");
  const remote = await askGit(folder, "config", "--get", "remote.origin.url");
  return { root: root.replace(/\/\.git$/, ""), repo: repoOfRemote(remote)?.toLowerCase() };
}

/** A number in a message may be an issue's, so the forge must agree on the title or the day. */
function couldBe({ title, mergedAt = 0 }: ChangePatch, known: Change | undefined): boolean {
  if (!known || known.fromCloneOnly || known.title === title) return true;
  return Math.abs((known.mergedAt ?? Infinity) - mergedAt) < DAY;
}

function sortLandings(
  landings: Landing[],
  repo: string,
  defaultBranch: string,
  known: readonly Change[],
) {
  const knownByNumber = new Map(known.map((change) => [change.number, change]));
  const numbers = new Map(
    known.map(({ mergeCommit = "", number }) => [shortCommit(mergeCommit), number]),
  );
  const landed = new Map<number, Landed>();
  const direct: Commit[] = [];
  for (const landing of landings) {
    const { commit } = landing;
    const knownNumber = numbers.get(shortCommit(commit.id));
    const patch = changeOfLanding(landing, { repo, defaultBranch, knownNumber });
    const named = patch && knownByNumber.get(patch.number);
    // A later commit that names the same number is a follow-up.
    if (patch && (knownNumber || (!landed.has(patch.number) && couldBe(patch, named)))) {
      landed.set(patch.number, { commit, patch, known: named });
    } else direct.push(commit);
  }
  return { landed: [...landed.values()], direct };
}

/** Marks the changes that a commit of no change reverted. */
function directReverts(
  direct: Commit[],
  changes: readonly ChangePatch[],
  repo: string,
): ChangePatch[] {
  const numbers = new Map(
    changes.flatMap((change) => commitsOf(change).map((id) => [shortCommit(id), change.number])),
  );
  return direct
    .toReversed()
    .flatMap(({ message, committedAt }) =>
      (readWording({ repo, body: message }).reverts?.commits ?? [])
        .flatMap((id) => numbers.get(shortCommit(id)) ?? [])
        .map((number) => ({ repo, number, revertedAt: committedAt })),
    );
}

async function withDiff(folder: string, { commit, patch, known }: Landed, diff: FileDiff[]) {
  // After a rebase, the merge commit is only the last of the change's commits.
  const isPartial = commit.parents.length === 1 && (known?.changedFiles ?? 0) > diff.length;
  if (isPartial) return patch;
  const hasContract = diff.some(({ path }) => path === CONTRACT_PATH);
  const contract = hasContract ? await contractAt(folder, commit.id, CONTRACT_PATH) : undefined;
  return {
    ...patch,
    contract,
    changedFiles: diff.length,
    files: diff.map(({ path, additions, deletions }) => ({ path, additions, deletions })),
    guardrails: countGuardrails(diff, contract),
  };
}

/** The changes that landed on a clone's default branch. Only diffs that are new to `known` are read. */
export async function* clonePages(
  folder: string,
  { repo, known, since = 0 }: { repo: string; known: readonly Change[]; since?: number },
): AsyncGenerator<SyncPage> {
  const branch =
    (await defaultBranchOf(folder)) ?? (await askGit(folder, "symbolic-ref", "--short", "HEAD"));
  const head = branch && (await commitOf(folder, branch));
  if (!head) throw new UserError("The clone has no default branch with commits");
  const defaultBranch = branch.replace(/^origin\//, "");
  const { landed, direct } = sortLandings(
    await landingsOf(folder, head),
    repo,
    defaultBranch,
    known,
  );
  const unread = landed.filter(
    ({ commit, known }) => commit.committedAt >= since && !known?.guardrails,
  );
  for (let first = 0; first < unread.length; first += DIFFS_AT_ONCE) {
    const batch = unread.slice(first, first + DIFFS_AT_ONCE);
    const diffs = await diffsOf(
      folder,
      batch.map(({ commit }) => ({ id: commit.id, parent: commit.parents[0] ?? "" })),
    );
    const patches = [];
    for (const each of batch)
      patches.push(await withDiff(folder, each, diffs.get(each.commit.id) ?? []));
    yield { patches, total: unread.length };
  }
  const isShallow = (await git(folder, "rev-parse", "--is-shallow-repository")) === "true";
  const warnings = [
    landed.some((each) => !each.known || each.known.fromCloneOnly) &&
      "A clone has no reviews and no abandoned changes, so review times are unknown. Sync the forge for those.",
    direct.length > 1 &&
      `${countOf(direct.length, "commit")} on ${defaultBranch} neither merge a branch nor name a change, and are left out.`,
    isShallow && "The clone is shallow, so its older changes are missing.",
  ].filter((warning) => warning !== false);
  const patches = directReverts(direct, [...known, ...landed.map(({ patch }) => patch)], repo);
  yield { patches, defaultBranch, warnings };
}
