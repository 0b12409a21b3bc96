import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { CONTRACT_PATH, type Contract } from "@/lib/changes/contract";
import { pathMatcher } from "@/lib/changes/paths";
import { readContract } from "@/lib/changes/read-contract";
import { UserError } from "@/lib/errors/user-error";
import type { FileDiff } from "@/lib/guardrails/diff";
import { judgeDiff } from "@/lib/guardrails/judge";
import type { CheckResult } from "@/lib/guardrails/result";
import { diffsOf, workingDiff } from "./diffs";
import { askGit, commitOf, defaultBranchOf, git } from "./run";

export interface CheckOptions {
  contract?: string;
  base?: string;
  committed?: boolean;
  readText(path: string): Promise<string>;
}

/** Undefined where the commit has no contract that can be read. */
export async function contractAt(folder: string, commit: string, path: string) {
  return git(folder, "cat-file", "blob", `${commit}:${path}`)
    .then(readContract)
    .catch(() => undefined);
}

async function forkPoint(root: string, base: string): Promise<string> {
  const commit = await commitOf(root, base);
  if (!commit) throw new UserError(`There is no branch or commit ${base}. In CI, fetch it first.`);
  const shared = await askGit(root, "merge-base", commit, "HEAD");
  if (shared) return shared;
  throw new UserError(`HEAD shares no history with ${base}. In a shallow clone, fetch all of it.`);
}

/** A branch cannot loosen a contract that freezes itself: the base's version then holds. */
async function contractInForce(root: string, start: string, options: CheckOptions) {
  const file = options.contract ?? join(root, CONTRACT_PATH);
  const exists = existsSync(file);
  const path = exists
    ? relative(root, realpathSync(file)).replaceAll(sep, "/")
    : (options.contract ?? CONTRACT_PATH);
  const earlier = await contractAt(root, start, path);
  if (earlier && pathMatcher(earlier.read_only_contracts)(path))
    return { path, contract: earlier, earlier };
  const isGiven = exists || options.contract !== undefined;
  return {
    path,
    contract: isGiven ? readContract(await options.readText(file)) : undefined,
    earlier,
  };
}

function notesOn(files: FileDiff[], path: string, contract?: Contract, earlier?: Contract) {
  const isTouched = earlier && files.some((file) => file.oldPath === path);
  return [
    !contract && `No scope contract was given, so only the guardrails were checked.`,
    isTouched &&
      contract !== earlier &&
      "This branch changes the contract itself: review that too.",
    files.length === 0 && "Nothing differs from the base. --base names another.",
  ].filter((note) => typeof note === "string");
}

/** Holds what a branch has done since it left its base against a contract and the guardrails. */
export async function checkBranch(folder: string, options: CheckOptions): Promise<CheckResult> {
  const root = await git(folder, "rev-parse", "--show-toplevel");
  const base = options.base ?? (await defaultBranchOf(root));
  if (!base) throw new UserError("No default branch was found. Name the base with --base.");
  const start = await forkPoint(root, base);
  const { path, contract, earlier } = await contractInForce(root, start, options);
  const id = await git(root, "rev-parse", "HEAD");
  const files = options.committed
    ? ((await diffsOf(root, [{ id, parent: start }])).get(id) ?? [])
    : await workingDiff(root, start);
  const { breaches, allowed } = judgeDiff(files, contract, path);
  return {
    passed: breaches.length === 0,
    base,
    contract: contract ? path : null,
    task: contract?.task ?? null,
    files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
    breaches,
    allowed,
    verificationGates: contract?.verification_gates ?? [],
    notes: notesOn(files, path, contract, earlier),
  };
}
