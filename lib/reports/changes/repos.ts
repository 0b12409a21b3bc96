import * as z from "zod";
import { FEED_LABELS } from "@/lib/changes/labels";
import { readRepos } from "@/lib/store/changes/repos";
import { isoOf } from "@/lib/time/zone";
import { defineReport } from "../define";

export default defineReport({
  summary: "The repos that have changes, and when each was last synced or imported",
  audience: "member",
  input: z.object({}),
  async run({ store, account }) {
    const repos = await readRepos(store.sql);
    return {
      repos: repos.map(({ repo, changes, kind, refreshedAt, problem, feeds }) => ({
        repo,
        changes,
        kind,
        refreshedAt: isoOf(refreshedAt),
        // It may name a folder.
        problem: problem && account?.role === "finance" ? "The last sync failed." : problem,
        feeds: feeds.map((feed) => ({ kind: feed.kind, refreshedAt: isoOf(feed.refreshedAt) })),
      })),
    };
  },
  table: ({ repos }) => ({
    lead: repos.length > 0 ? undefined : "No changes yet. See outlay changes sync, or import.",
    columns: [
      { title: "Repo", format: "text" },
      { title: "Changes", format: "count" },
      { title: "From", format: "text" },
      { title: "Last synced or imported", format: "text" },
    ],
    rows: repos.map(({ repo, changes, feeds, refreshedAt }) => [
      repo,
      changes,
      feeds.map(({ kind }) => FEED_LABELS[kind]).join(", "),
      refreshedAt ?? "not finished",
    ]),
    notes: repos.flatMap(({ repo, problem }) => (problem ? `${repo}: ${problem}` : [])),
  }),
});
