import type { GuardrailCounts } from "@/lib/changes/change";
import { contractJudge } from "@/lib/changes/containment";
import type { Contract } from "@/lib/changes/contract";
import { pathMatcher } from "@/lib/changes/paths";
import type { Breach } from "./breach";
import type { FileDiff } from "./diff";
import { testLanguageOf } from "./languages";
import { testBreaches } from "./tests";
import { isMixedFile, verificationBreaches } from "./verification";

/** Enough to see the start of an assertion, or of a section, whose later lines changed. */
export const CONTEXT_LINES = 25;

/** Whether the guardrails read this file's lines. */
export function needsText({ path, oldPath }: FileDiff): boolean {
  return [path, oldPath].some((name) => testLanguageOf(name) || isMixedFile(name));
}

function guardrailBreaches(files: readonly FileDiff[], contract?: Contract): Breach[] {
  return [
    ...testBreaches(files),
    ...verificationBreaches(files, contract?.verification_gates ?? []),
  ];
}

export function countGuardrails(files: readonly FileDiff[], contract?: Contract): GuardrailCounts {
  const breaches = guardrailBreaches(files, contract);
  const count = (start: string) => breaches.filter(({ kind }) => kind.startsWith(start)).length;
  return {
    assertionsWeakened: count("assertion"),
    testsSkipped: count("test"),
    verificationAltered: count("verification"),
  };
}

/** A file that moved is judged at both ends. */
export function judgeDiff(
  files: readonly FileDiff[],
  contract: Contract = {},
  contractPath?: string,
) {
  const standingOf = contractJudge(contract, contractPath);
  const paths = new Set(files.flatMap(({ path, oldPath }) => [oldPath, path]));
  const outside = [...paths].flatMap((path): Breach[] => {
    const kind = standingOf(path);
    return kind === "allowed" ? [] : [{ kind, path }];
  });
  const isAllowed = pathMatcher(contract.editable_checks);
  const guardrails = guardrailBreaches(files, contract);
  return {
    breaches: [...outside, ...guardrails.filter(({ path }) => !isAllowed(path))],
    /** Changes to checks that the contract lets this task make. */
    allowed: guardrails.filter(({ path }) => isAllowed(path)),
  };
}
