import * as z from "zod";
import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { respell } from "@/lib/settings/respell";
import type { Settings } from "@/lib/settings/schema";
import { isTree, merge, replaceAt, type Tree } from "@/lib/settings/tree";
import { systemZone } from "@/lib/time/zone";
import { typedZone } from "@/lib/time/zone-schema";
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

function spelledOut(written: unknown): Tree {
  const spelled = respell(pilotTerms, written);
  if (!isTree(spelled)) {
    throw new UserError(
      "There are no terms here. Write names and values, such as repo: owner/name",
    );
  }
  parseOrRefuse(z.object({ timeZone: typedZone.nullish() }), spelled);
  return spelled;
}

/** A term that is left empty takes its default. Author minutes have none, so empty excludes them. */
export function newTerms(settings: Settings, written: unknown): PilotTerms {
  const defaults = defaultTerms(settings);
  const given = merge(defaults, spelledOut(written));
  return parseOrRefuse(
    pilotTerms,
    merge(replaceAt(defaults, ["cost", "authorMinutes"], null), given),
  );
}

export function amendedTerms(standing: PilotTerms, written: unknown): PilotTerms {
  return parseOrRefuse(pilotTerms, merge(standing, spelledOut(written)));
}
