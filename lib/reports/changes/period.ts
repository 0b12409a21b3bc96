import type * as z from "zod";
import type { ChangeFacts } from "@/lib/changes/facts";
import { sumKnownSpend } from "@/lib/changes/known-spend";
import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { repoTest } from "@/lib/links/places";
import { readFacts } from "@/lib/store/changes/facts";
import type { Context } from "@/lib/store/context";
import { readLearntRepos } from "@/lib/store/links/settle";
import { readUnlinkedRuns, readUnlinkedSpend, type Span } from "@/lib/store/links/spend";
import { endOfDay, startOfDay } from "@/lib/time/zone";
import { rangeFields } from "../fields";
import { filterOf } from "../spend/filter";

export const periodFields = {
  repo: repoName.optional().describe("Only this repo, as owner/name"),
  ...rangeFields,
};
export type PeriodInput = z.output<z.ZodObject<typeof periodFields>>;

export function spanOf(context: Context, input: PeriodInput): Span {
  const { since, until, zone } = filterOf(context, { ...input });
  return {
    since: since ? startOfDay(since, zone) : undefined,
    until: until ? endOfDay(until, zone) : undefined,
  };
}

export function endedIn(changes: readonly ChangeFacts[], { since = 0, until = Infinity }: Span) {
  return changes.filter(
    ({ endedAt }) => endedAt !== undefined && endedAt >= since && endedAt < until,
  );
}

export function unknownRepo(repo: string): UserError {
  return new UserError(`No change of ${repo} is known. See outlay changes repos.`, "not-found");
}

/** A change belongs to the period in which it ended. One that is still open belongs to each since. */
export async function readPeriod(context: Context, input: PeriodInput) {
  const span = spanOf(context, input);
  const all = await readFacts(context, { repo: input.repo });
  if (input.repo && all.length === 0) throw unknownRepo(input.repo);
  const open = all.filter(
    ({ state, createdAt }) => state === "open" && createdAt < (span.until ?? Infinity),
  );
  return { span, all, ended: endedIn(all, span), open };
}

/** With a repo, only the runs that are known to work on it. */
export async function unlinkedRunsOf({ store, settings }: Context, span: Span, repo?: string) {
  const runs = await store.snapshot((sql) => readUnlinkedRuns(sql, span));
  if (!repo) return runs;
  const learnt = await readLearntRepos(store.sql);
  return runs.filter((run) => repoTest(run, learnt, settings.changes.projects)(repo));
}

export async function unlinkedSpendOf(context: Context, span: Span, repo?: string) {
  if (!repo) return readUnlinkedSpend(context.store.sql, span);
  return sumKnownSpend(await unlinkedRunsOf(context, span, repo));
}
