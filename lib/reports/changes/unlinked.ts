import * as z from "zod";
import { knownUsd, spendText, sumKnownSpend } from "@/lib/changes/known-spend";
import { countOf, formatCount } from "@/lib/format/numbers";
import { sourceLimits } from "@/lib/format/source-limits";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { repoTest } from "@/lib/links/places";
import { readFacts } from "@/lib/store/changes/facts";
import type { Context } from "@/lib/store/context";
import { readLearntRepos } from "@/lib/store/links/settle";
import { readLinks } from "@/lib/store/links/spend";
import { isoOf } from "@/lib/time/zone";
import { defineReport } from "../define";
import { linkGroups } from "./link-groups";
import { periodFields, spanOf, unknownRepo, unlinkedRunsOf } from "./period";
import { suggestionsFor } from "./suggestions";

/** Each run's details take queries of their own. */
const MOST_DETAILED = 200;

type Runs = Awaited<ReturnType<typeof unlinkedRunsOf>>;

/** Each project's unlinked spend, and which of these repos it is known to work on. */
async function projectsOf({ store, settings }: Context, runs: Runs, repos: string[]) {
  const learnt = await readLearntRepos(store.sql);
  return [...Map.groupBy(runs, ({ project }) => project)]
    .map(([project, own]) => ({ project, ...sumKnownSpend(own), runs: own.length }))
    .sort((one, other) => other.usd - one.usd)
    .map((sum) => ({
      ...sum,
      repos: repos.filter(repoTest(sum, learnt, settings.changes.projects)),
    }));
}

export default defineReport({
  summary: "Agent spend that is linked to no change, with likely links",
  audience: "member",
  input: z.object({
    ...periodFields,
    limit: z.coerce
      .number()
      .int()
      .min(0)
      .default(20)
      .describe(
        `The dearest this many runs; CSV has all. Likely changes are sought for ${MOST_DETAILED}`,
      ),
  }),
  csvDefaults: { limit: Number.MAX_SAFE_INTEGER },
  async run(context, input) {
    const all = await unlinkedRunsOf(context, spanOf(context, input), input.repo);
    const changes = await readFacts(context, { repo: input.repo });
    if (input.repo && changes.length + all.length === 0) throw unknownRepo(input.repo);
    const runs = [];
    for (const { run, project, usd, unpricedCalls } of all.slice(0, input.limit)) {
      const isDetailed: boolean = runs.length < MOST_DETAILED;
      const links = isDetailed ? await readLinks(context.store.sql, { run }) : [];
      const groups = linkGroups(links, "change");
      const { title = null, since, branches = [] } = groups.find((group) => !group.change) ?? {};
      const suggestions = await suggestionsFor(context, groups, changes);
      const startedAt = isoOf(since);
      runs.push({ run, title, project, usd, unpricedCalls, startedAt, branches, suggestions });
    }
    const repos = [...new Set(changes.map(({ change }) => change.repo))];
    const total = sumKnownSpend(all);
    return {
      unlinkedUsd: total.usd,
      unpricedCalls: total.unpricedCalls,
      runCount: all.length,
      /** Where a source's logs hold too little to link. */
      limits: sourceLimits(
        all.map(({ source }) => source as SourceName),
        ["links"],
      ),
      projects: await projectsOf(context, all, repos),
      runs,
    };
  },
  table: ({ unlinkedUsd, unpricedCalls, runCount, runs, projects, limits }) => ({
    lead: `Spend of ${spendText({ usd: unlinkedUsd, unpricedCalls })} in ${countOf(runCount, "run")} is linked to no change.`,
    columns: [
      { title: "Run", format: "text" },
      { title: "Project", format: "text" },
      { title: "Title", format: "text", csvOnly: true },
      { title: "Cost", format: "usd" },
      { title: "Likely change", format: "text" },
      { title: "Why", format: "text" },
    ],
    rows: runs.map(({ run, project, title, suggestions: [best], ...spend }) => [
      run,
      project,
      title ?? "",
      knownUsd(spend),
      best?.change ?? "",
      best?.reasons.join("; ") ?? "",
    ]),
    notes: [
      runs.length < runCount &&
        `Showing ${formatCount(runs.length)} of ${formatCount(runCount)}: --limit shows more, and --csv all.`,
      ...limits,
      runs.length > 0 && "Link one with: outlay changes link RUN owner/name#12",
      projects.some(({ repos }) => repos.length === 0) &&
        "Name a project's repo with: outlay config set changes.projects.PROJECT owner/name",
    ].filter((note) => note !== false),
  }),
});
