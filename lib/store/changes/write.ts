import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Change, changeKey } from "@/lib/changes/change";
import { commitsOf } from "@/lib/changes/failures";
import { type ChangePatch, mergeChange } from "@/lib/changes/merge";
import { digestOf } from "@/lib/ledger/digest";
import { cuesOfChange, linkSignature, shortCommit } from "@/lib/links/cues";
import { markCuedRunsStale } from "@/lib/store/links/cues";
import { inChunks } from "@/lib/store/lists";
import type { Store, Transaction } from "@/lib/store/store";
import { noteFeed } from "./repos";
import { readChanges } from "./rows";
import { absorbTwins } from "./twins";

export interface WriteOutcome<Patch = ChangePatch> {
  added: number;
  updated: number;
  unchanged: number;
  /** Patches that name no known change, and say too little to make one. */
  orphans: Patch[];
}

const PATCHES_AT_ONCE = 10_000;
const REPLACE = `ON CONFLICT ("repo", "number") DO UPDATE
  SET "digest" = excluded."digest", "branch" = excluded."branch", "facts" = excluded."facts"`;
const REVISE = `ON CONFLICT ("repo") DO UPDATE SET "revision" = excluded."revision"`;

/** Stores whole changes over what was `known` of them, and marks the runs that this affects. */
export async function replaceChanges(
  { sql, insertRows }: Transaction,
  changes: readonly Change[],
  known: ReadonlyMap<string, Change>,
): Promise<void> {
  const rows = changes.map((change) => {
    const facts = JSON.stringify(change);
    const { repo, number, headBranch = null } = change;
    return { repo, number, digest: digestOf(facts), branch: headBranch, facts };
  });
  await insertRows("Change", rows, REPLACE);

  const commits = changes.flatMap((change) =>
    commitsOf(change).map((id) => ({
      shortId: shortCommit(id),
      repo: change.repo,
      number: change.number,
    })),
  );
  await insertRows("ChangeCommit", commits, "ON CONFLICT DO NOTHING");

  const repos = [...new Set(changes.map((change) => change.repo))];
  const revisions = repos.map((repo) => ({ repo, revision: randomUUID(), defaultBranch: null }));
  await insertRows("Repo", revisions, REVISE);

  const cues = changes.flatMap((change) => {
    const before = known.get(changeKey(change));
    if (!before) return cuesOfChange(change);
    const isSame = linkSignature(before) === linkSignature(change);
    return isSame ? [] : [before, change].flatMap(cuesOfChange);
  });
  await markCuedRunsStale(sql, cues);
}

/** Adds what is new and updates what is known, so that writing again changes nothing. */
export async function applyPatches<Patch extends ChangePatch>(
  transaction: Transaction,
  patches: readonly Patch[],
): Promise<WriteOutcome<Patch>> {
  const known = await readChanges(transaction.sql, patches);
  const merged = new Map<string, Change>();
  const orphans: Patch[] = [];
  for (const patch of patches) {
    const key = changeKey(patch);
    const change = mergeChange(merged.get(key) ?? known.get(key), patch);
    if (change) merged.set(key, change);
    else orphans.push(patch);
  }
  // JSON drops undefined fields, which would otherwise count as differences.
  const differs = (change: Change, before?: Change) =>
    !before || !isDeepStrictEqual(JSON.parse(JSON.stringify(change)), before);
  const changed = [...merged.values()].filter((change) =>
    differs(change, known.get(changeKey(change))),
  );
  await replaceChanges(transaction, await absorbTwins(transaction.sql, changed), known);
  const added = merged.size - known.size;
  return {
    added,
    updated: changed.length - added,
    unchanged: merged.size - changed.length,
    orphans,
  };
}

/** An import. Rows that only log minutes or incidents do not make a repo's data fresh. */
export function writeChanges<Patch extends ChangePatch>(
  store: Store,
  patches: readonly Patch[],
  { now }: { now: number },
): Promise<WriteOutcome<Patch>> {
  return store.write(async (transaction) => {
    const whole = patches.filter((patch) => patch.createdAt !== undefined);
    for (const repo of new Set(whole.map((patch) => patch.repo))) {
      await noteFeed(transaction.sql, { repo, kind: "file", refreshedAt: now });
    }
    const partial = patches.filter((patch) => patch.createdAt === undefined);
    const sum: WriteOutcome<Patch> = { added: 0, updated: 0, unchanged: 0, orphans: [] };
    for (const chunk of inChunks([...whole, ...partial], PATCHES_AT_ONCE)) {
      const outcome = await applyPatches(transaction, chunk);
      for (const count of ["added", "updated", "unchanged"] as const) sum[count] += outcome[count];
      sum.orphans.push(...outcome.orphans);
    }
    return sum;
  });
}
