import type { LoggedThread } from "@/lib/ledger/logged";
import type { Dispatch, RoleVerdict } from "@/lib/ledger/trace";
import type { Role } from "@/lib/ledger/vocabulary";
import type { RoleRule } from "@/lib/roles/settings";
import { activityOf, workerRole } from "@/lib/roles/worker-role";
import { firstPromptOf, type Sent } from "./dispatches";

export interface RoleInputs {
  rules: readonly RoleRule[];
  overrides: ReadonlyMap<string, Role>;
}

/** Also gives the header the type and description that only the dispatch logged. */
export function roleOfWorker(thread: LoggedThread, sent: Sent | undefined, inputs: RoleInputs) {
  const { header } = thread;
  const facts = sent?.block.dispatch;
  // A group's dispatch describes the whole, which says little of each member.
  const own = header.group ? undefined : facts;
  header.agentType ??= own?.agentType;
  header.description ??= own?.description;
  return workerRole(inputs.rules, {
    override: inputs.overrides.get(header.id),
    overhead: header.overhead,
    agentType: header.agentType,
    description: header.description,
    opening: firstPromptOf(thread)?.opening ?? own?.opening,
    activity: () => activityOf(thread.calls),
  });
}

export function roleOfMain(
  { header }: LoggedThread,
  dispatches: readonly Dispatch[],
  { overrides }: RoleInputs,
): RoleVerdict {
  const override = overrides.get(header.id);
  if (override) return { role: override, decidedBy: "override" };
  if (header.overhead) return { role: "overhead", decidedBy: "source" };
  const builds = ({ role }: RoleVerdict) => role === "implementer" || role === "remediator";
  const controls = dispatches.some((dispatch) => builds(dispatch) || dispatch.workers.some(builds));
  return { role: controls ? "controller" : "solo", decidedBy: "dispatches" };
}
