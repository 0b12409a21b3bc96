import { groupByRepo } from "@/lib/changes/facts";
import { markCuedRunsStale } from "@/lib/store/links/cues";
import type { Sql } from "@/lib/store/store";

export type FeedKind = "file" | "clone" | "github" | "gitlab";

/** One way in which a repo's changes arrive. */
export interface Feed {
  repo: string;
  kind: FeedKind;
  address: string | null;
  cursor: string | null;
  refreshedAt: number | null;
  problem: string | null;
}

export interface RepoStatus {
  repo: string;
  changes: number;
  /** The last import or complete sync; null while the first sync has not run to its end. */
  refreshedAt: number | null;
  /** The feed that `refreshedAt` is of. */
  kind: FeedKind;
  problem: string | null;
  feeds: Feed[];
}

export async function readFeeds(sql: Sql): Promise<Feed[]> {
  const feeds = await sql
    .selectFrom("RepoFeed")
    .selectAll()
    .orderBy("repo")
    .orderBy("kind")
    .execute();
  return feeds as Feed[];
}

/** The feeds that can be read again. Forges come before clones, which enrich what they gave. */
export async function readSyncedFeeds(sql: Sql) {
  return (await readFeeds(sql))
    .flatMap(({ repo, kind, address, refreshedAt }) =>
      kind === "file" || !address ? [] : [{ repo, kind, address, refreshedAt }],
    )
    .sort((one, other) => Number(one.kind === "clone") - Number(other.kind === "clone"));
}

/** Sets the fields that are given, and keeps the rest. */
export async function noteFeed(sql: Sql, feed: Pick<Feed, "repo" | "kind"> & Partial<Feed>) {
  await sql
    .insertInto("RepoFeed")
    .values({ address: null, cursor: null, refreshedAt: null, problem: null, ...feed })
    .onConflict((conflict) => conflict.columns(["repo", "kind"]).doUpdateSet(feed))
    .execute();
}

/** Notes how a sync ended, unless the repo has been forgotten meanwhile. */
export async function endFeed(
  sql: Sql,
  { repo, kind }: Pick<Feed, "repo" | "kind">,
  end: Partial<Pick<Feed, "problem" | "refreshedAt">>,
) {
  await sql
    .updateTable("RepoFeed")
    .set(end)
    .where("repo", "=", repo)
    .where("kind", "=", kind)
    .execute();
}

export async function noteDefaultBranch(sql: Sql, repo: string, defaultBranch: string) {
  const held = await sql
    .selectFrom("Repo")
    .select("defaultBranch")
    .where("repo", "=", repo)
    .executeTakeFirst();
  if (!held || held.defaultBranch === defaultBranch) return;
  await sql.updateTable("Repo").set({ defaultBranch }).where("repo", "=", repo).execute();
  const branches = [held.defaultBranch ?? "", defaultBranch];
  await markCuedRunsStale(
    sql,
    branches.map((value) => ({ kind: "branch", value })),
  );
}

/** A clone knows nothing of open changes, so it makes a repo fresh only when it is the sole feed. */
function freshestFirst(one: Feed, other: Feed): number {
  const isClone = (feed: Feed) => Number(feed.kind === "clone");
  return isClone(one) - isClone(other) || (other.refreshedAt ?? 0) - (one.refreshedAt ?? 0);
}

export async function readRepos(sql: Sql): Promise<RepoStatus[]> {
  const counts = await sql
    .selectFrom("Change")
    .select(({ fn }) => ["repo", fn.countAll<number>().as("changes")])
    .groupBy("repo")
    .execute();
  const changesOf = new Map(counts.map(({ repo, changes }) => [repo, Number(changes)]));
  return [...groupByRepo(await readFeeds(sql))].map(([repo, feeds]) => {
    const { kind, refreshedAt } = feeds.toSorted(freshestFirst)[0] as Feed;
    const problem = feeds.find((feed) => feed.problem)?.problem ?? null;
    return { repo, changes: changesOf.get(repo) ?? 0, refreshedAt, kind, problem, feeds };
  });
}
