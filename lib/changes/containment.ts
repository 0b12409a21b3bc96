import { remember } from "@/lib/collections/remember";
import type { Change } from "./change";
import { CONTRACT_PATH, type Contract } from "./contract";
import { pathMatcher } from "./paths";
import type { ChangeSettings } from "./settings";

/** Where a path stands against a contract. Frozen outranks editable. */
export type Standing = "allowed" | "out-of-scope" | "frozen";

/** A task may bring its own contract, at `ownPath`. */
export function contractJudge(
  contract: Contract,
  ownPath = CONTRACT_PATH,
): (path: string) => Standing {
  const isFrozen = pathMatcher(contract.read_only_contracts);
  const isEditable = pathMatcher(contract.editable_files ?? ["**"]);
  return remember((path) => {
    if (isFrozen(path)) return "frozen";
    return isEditable(path) || path === ownPath ? "allowed" : "out-of-scope";
  });
}

export interface HeldContract {
  contract: Contract;
  judge(path: string): Standing;
}

/** A change's own contract, else the first in the settings that covers it. */
export function contractFinder({ contracts }: ChangeSettings) {
  const standing = contracts.map(({ repo, branches, ...contract }) => ({
    repo,
    coversBranch: branches ? pathMatcher(branches) : () => true,
    contract,
    judge: contractJudge(contract),
  }));
  return ({ contract, repo, headBranch = "" }: Change): HeldContract | undefined => {
    if (contract) return { contract, judge: contractJudge(contract) };
    return standing.find((held) => held.repo === repo && held.coversBranch(headBranch));
  };
}

/** Whether it reaches outside its contract, or with none, outside one module. */
export function reachesOutside(change: Change, held?: HeldContract, modules?: number) {
  if (!change.files || modules === undefined) return undefined;
  return held ? change.files.some((file) => held.judge(file.path) !== "allowed") : modules > 1;
}
