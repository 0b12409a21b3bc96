import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import type { Subject } from "@/lib/flow/evidence";
import { rulesOf } from "@/lib/flow/settings";
import { readFacts } from "@/lib/store/changes/facts";
import { type RepoStatus, readRepos } from "@/lib/store/changes/repos";
import type { Context } from "@/lib/store/context";
import { instant, rangeFields, zoneOf } from "../fields";

const MOST_REPOS_NAMED = 10;

export const asOfField = instant
  .optional()
  .describe("A past instant, or a day's start in UTC; nothing later is used");

export const subjectFields = {
  repo: repoName.optional().describe("As owner/name; needed when there are several"),
  asOf: asOfField,
  tz: rangeFields.tz,
};

interface Asked {
  asOf?: number;
  tz?: string;
}

export async function findRepo({ store }: Context, wanted?: string): Promise<RepoStatus> {
  const repos = await readRepos(store.sql);
  const [found, another] = repos.filter(({ repo }) => repo === (wanted ?? repo));
  if (found && !another) return found;
  const names = repos.slice(0, MOST_REPOS_NAMED).map(({ repo }) => repo);
  const advice =
    repos.length > 0
      ? `Choose from ${names.join(", ")}${repos.length > names.length ? " and others" : ""}.`
      : "Add them with `outlay changes sync` or `outlay changes import`.";
  if (another) throw new UserError(`Name a repo. ${advice}`);
  throw new UserError(
    `There are no changes${wanted ? ` of ${wanted}` : ""}. ${advice}`,
    "not-found",
  );
}

/** An instant that is still to come means now. */
export async function subjectOf(
  context: Context,
  { repo, refreshedAt }: Pick<RepoStatus, "repo" | "refreshedAt">,
  asked: Asked = {},
): Promise<Subject> {
  const at = Math.min(context.now, asked.asOf ?? Infinity);
  return {
    repo,
    changes: await readFacts(context, { repo, asOf: at }),
    at,
    refreshedAt,
    rules: rulesOf(context.settings.flow, repo, zoneOf(context, asked)),
  };
}
