import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { type Change, changeKey, type Incident } from "@/lib/changes/change";
import { changeReference } from "@/lib/changes/repo";
import { shortText } from "@/lib/changes/wording";
import { UserError } from "@/lib/errors/user-error";
import { instant } from "@/lib/reports/fields";
import { replaceChanges } from "@/lib/store/changes/write";
import { DAY } from "@/lib/time/zone";
import { findChange } from "./find";

const MOST_MINUTES = 100_000;
const minutes = (what: string) =>
  z.number().min(0).max(MOST_MINUTES).nullable().optional().describe(`Minutes spent ${what}`);

const input = z.strictObject({
  change: changeReference.describe("owner/name#12, or its URL"),
  reviewMinutes: minutes("reviewing it, by all reviewers"),
  reworkMinutes: minutes("on rework"),
  authorMinutes: minutes("writing it"),
  incidentAt: instant.optional().describe("When an incident that it caused began"),
  incident: z.string().optional().describe("That incident's name"),
  removeIncidentAt: instant.optional().describe("Remove the incident logged at this instant"),
});

function incidentsAfter(change: Change, given: z.output<typeof input>): Incident[] | undefined {
  const { incidentAt: at, incident, removeIncidentAt } = given;
  if (
    removeIncidentAt !== undefined &&
    !change.incidents?.some((each) => each.at === removeIncidentAt)
  ) {
    throw new UserError("No incident is logged at that instant", "not-found");
  }
  const kept = change.incidents?.filter((each) => each.at !== at && each.at !== removeIncidentAt);
  if (at === undefined) {
    if (incident) throw new UserError("Say when the incident began, with --incident-at");
    return kept;
  }
  if (at < (change.mergedAt ?? Infinity)) {
    const merged = change.mergedAt && `merged at ${new Date(change.mergedAt).toISOString()}`;
    throw new UserError(`An incident must follow the merge, and it ${merged ?? "has not merged"}`);
  }
  const added = { at, label: shortText(incident ?? "") || undefined };
  return [...(kept ?? []), added].sort((one, other) => one.at - other.at);
}

export default defineAction({
  summary: "Log minutes or an incident on a change",
  alsoFor: ["member"],
  input,
  run: ({ store, now }, given) =>
    store.write(async (transaction) => {
      if (Object.values(given).filter((value) => value !== undefined).length === 1) {
        throw new UserError("Give minutes or an incident to log");
      }
      // A day's leeway allows for a time typed without its zone.
      if ((given.incidentAt ?? 0) > now + DAY) {
        throw new UserError("incidentAt: An incident cannot begin in the future");
      }
      const known = await findChange(transaction.sql, given.change);
      const change = { ...known, incidents: incidentsAfter(known, given) };
      for (const name of ["reviewMinutes", "reworkMinutes", "authorMinutes"] as const) {
        // Null takes logged minutes away, so that the estimate holds again.
        if (given[name] !== undefined) change[name] = given[name] ?? undefined;
      }
      await replaceChanges(transaction, [change], new Map([[changeKey(known), known]]));
      return { change: changeKey(change) };
    }),
});
