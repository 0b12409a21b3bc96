import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { changeKey } from "@/lib/changes/change";
import { changeReference } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { day, zoneOf } from "@/lib/reports/fields";
import { addCorrection } from "@/lib/store/links/corrections";
import { endOfDay, startOfDay } from "@/lib/time/zone";
import { findChange, findRun } from "./find";

const NONE = "none";
const ALL = "all";

function changeOr(...words: string[]) {
  const advice = `Name a change as owner/name#12 or by its URL, or write ${words.join(" or ")}`;
  return z.string().transform((text, context) => {
    const named = words.includes(text) ? text : changeReference.safeParse(text).data;
    if (!named) context.addIssue(advice);
    return named ?? z.NEVER;
  });
}

const dayOrInstant = z.union([day, z.iso.datetime({ offset: true }).transform(Date.parse)], {
  error: "Use a day such as 2026-06-10, or an instant such as 2026-06-10T09:00:00Z",
});
type Bound = z.output<typeof dayOrInstant> | null;

/** Both ends are inclusive. A day is whole, as it is in a report. */
function spanOf(since: Bound, until: Bound, zone: string) {
  return {
    since: typeof since === "string" ? startOfDay(since, zone) : since,
    until: typeof until === "string" ? endOfDay(until, zone) - 1 : until,
  };
}

export default defineAction({
  summary: "Link a run's calls to a change by hand, or to none",
  alsoFor: [],
  input: z.strictObject({
    run: z.string().min(1).describe("The run's id, or the start of it"),
    change: changeOr(NONE).describe("owner/name#12, its URL, or none"),
    from: changeOr(NONE, ALL)
      .default(NONE)
      .describe("Which calls move: those linked to this change, to none, or all"),
    since: dayOrInstant.optional().describe("Only calls from this day or instant"),
    until: dayOrInstant.optional().describe("Only calls up to this day or instant, inclusive"),
  }),
  run: (context, { change, from, ...input }) =>
    context.store.write(async ({ sql }) => {
      const { since, until } = spanOf(input.since ?? null, input.until ?? null, zoneOf(context));
      const keyOf = async (named: typeof change) =>
        typeof named === "string" ? "" : changeKey(await findChange(sql, named));
      const run = await findRun(sql, input.run);
      const key = await keyOf(change);
      const replaces = from === ALL ? null : await keyOf(from);
      if (replaces === key) {
        throw new UserError("That would move nothing. Say which calls move with --from.");
      }
      if (since !== null && until !== null && since > until) {
        throw new UserError("The range is reversed: since is after until");
      }
      await addCorrection(sql, run, { change: key, replaces, since, until });
      return { run, change: key || null };
    }),
});
