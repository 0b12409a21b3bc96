import type { DispatchFacts } from "@/lib/ledger/evidence";
import type { RoleVerdict } from "@/lib/ledger/trace";

/** Why a thread has its role, in a few words. */
export function describeVerdict(
  { role, decidedBy }: RoleVerdict,
  { agentType }: Pick<DispatchFacts, "agentType">,
): string {
  switch (decidedBy) {
    case "override":
      return "Set by a user";
    case "rule":
      return "A rule in Settings";
    case "source":
      return "The agent's own work";
    case "remediation-wording":
      return "Asked to fix a review's findings";
    case "agent-type":
      return agentType ? `Agent type ${agentType}` : "Its agent type";
    case "description":
      return "Its description";
    case "brief-opening":
      return "Its brief's first words";
    case "activity":
      return role === "implementer" ? "It edited files" : "It only read and searched";
    case "dispatches":
      return role === "controller" ? "It delegated edits" : "It delegated no edits";
    case "no-evidence":
      return "No evidence";
  }
}
