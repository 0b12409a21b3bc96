import type { Subject } from "@/lib/flow/evidence";
import type { PilotTerms } from "@/lib/pilot/terms";
import { readRepos } from "@/lib/store/changes/repos";
import type { Context } from "@/lib/store/context";
import { subjectOf } from "./subject";

/**
 * A pilot is read as of its repo's last sync at the latest. Past that, changes that have since
 * merged would seem stuck, and reverts would be missed.
 */
export async function pilotSubject(
  context: Context,
  { repo, timeZone, criteria: { failureWindowDays } }: PilotTerms,
  asOf = context.now,
): Promise<Subject> {
  const known = (await readRepos(context.store.sql)).find((status) => status.repo === repo);
  const refreshedAt = known?.refreshedAt ?? null;
  const changes = { ...context.settings.changes, failureWindowDays };
  const subject = await subjectOf(
    { ...context, settings: { ...context.settings, changes } },
    { repo, refreshedAt },
    { asOf: Math.min(asOf, refreshedAt ?? Infinity), tz: timeZone },
  );
  // A first sync that is under way holds only some of the changes, which is worse than none.
  return refreshedAt === null ? { ...subject, changes: [] } : subject;
}
