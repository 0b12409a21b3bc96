import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { respell } from "@/lib/settings/respell";
import type { Settings } from "@/lib/settings/schema";
import { isTree, merge, type Tree } from "@/lib/settings/tree";
import { systemZone } from "@/lib/time/zone";
import { type PilotTerms, pilotCriteria, pilotLimits, pilotTerms } from "./terms";

/** A new pilot copies these, so that a later change of settings cannot move its verdict. */
export function defaultTerms({ timeZone = systemZone(), flow, changes, cost }: Settings) {
  return {
    timeZone,
    limits: { ...pilotLimits.parse({}), wipPerReviewer: flow.wipPerReviewer },
    criteria: { ...pilotCriteria.parse({}), failureWindowDays: changes.failureWindowDays },
    cost,
  };
}

/** Terms as a person wrote them, over those that hold where they say nothing. */
export function termsOver(standing: Tree, written: unknown): PilotTerms {
  const spelled = respell(pilotTerms, written);
  if (!isTree(spelled)) {
    throw new UserError(
      "There are no terms here. Write names and values, such as repo: owner/name",
    );
  }
  return parseOrRefuse(pilotTerms, merge(standing, spelled));
}
