import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { respell } from "@/lib/settings/respell";
import { isTree, merge, type Tree } from "@/lib/settings/tree";
import { type PilotTerms, pilotTerms } from "./terms";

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
