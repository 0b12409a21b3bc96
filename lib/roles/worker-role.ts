import type { Call, RoleVerdict } from "@/lib/ledger/trace";
import type { Role } from "@/lib/ledger/vocabulary";
import { matchingRule } from "./rules";
import type { RoleRule } from "./settings";
import { isRemediation, roleOfDescription, roleOfType } from "./wording";

export interface WorkerEvidence {
  override?: Role;
  overhead?: boolean;
  agentType?: string;
  description?: string;
  opening?: Role;
  activity?(): Role | undefined;
}

/** What a thread's own calls did: edited files, or only read and searched. */
export function activityOf(calls: readonly Call[]): Role | undefined {
  let hasSearched = false;
  for (const { blocks, billed, foreign } of calls) {
    for (const { action } of billed || foreign ? blocks : []) {
      if (action === "edit" || action === "write") return "implementer";
      hasSearched ||= action === "read" || action === "search";
    }
  }
  return hasSearched ? "explorer" : undefined;
}

/** The first piece of evidence that speaks decides. */
export function workerRole(rules: readonly RoleRule[], worker: WorkerEvidence): RoleVerdict {
  const { override, agentType = "", description = "", opening } = worker;
  if (override) return { role: override, decidedBy: "override" };
  const rule = matchingRule(rules, worker);
  if (rule) return { role: rule.role, decidedBy: "rule" };
  if (worker.overhead) return { role: "overhead", decidedBy: "source" };

  const isExplore = /^explore$/i.test(agentType);
  const cannotEdit = isExplore || /^plan$/i.test(agentType);
  const typed = roleOfType(agentType);
  const described = roleOfDescription(description);
  const opensAsFix =
    opening === "remediator" && (typed ?? described ?? "implementer") === "implementer";
  if (!cannotEdit && (isRemediation(description) || opensAsFix)) {
    return { role: "remediator", decidedBy: "remediation-wording" };
  }
  if (typed) return { role: typed, decidedBy: "agent-type" };
  if (described && !(cannotEdit && described === "implementer")) {
    return { role: described, decidedBy: "description" };
  }
  if (isExplore) return { role: "explorer", decidedBy: "agent-type" };
  if (opening) return { role: opening, decidedBy: "brief-opening" };
  const activity = worker.activity?.();
  return activity
    ? { role: activity, decidedBy: "activity" }
    : { role: "other", decidedBy: "no-evidence" };
}
