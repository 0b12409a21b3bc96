import { type LearntRepos, learn, nameOfRepo } from "@/lib/links/places";
import type { Sql, Store } from "@/lib/store/store";
import { readValue, writeValue } from "@/lib/store/values";
import { markCuedRunsStale, UNSETTLED } from "./cues";

const LEARNT = "learntRepos";

export async function readLearntRepos(sql: Sql): Promise<LearntRepos> {
  return learn(JSON.parse((await readValue(sql, LEARNT)) ?? "[]"));
}

/** Most lessons only confirm that a folder is named like its repo, and change no link. */
function reposAffected(before: LearntRepos, after: LearntRepos, repos: string[]): string[] {
  const places = [...new Set([...before.keys(), ...after.keys()])];
  const holds = (learnt: LearntRepos, place: string, repo: string) =>
    learnt.get(place)?.includes(repo) ?? nameOfRepo(repo) === place.toLowerCase();
  return repos.filter((repo) =>
    places.some((place) => holds(before, place, repo) !== holds(after, place, repo)),
  );
}

/** Lets what one run showed of its project's repo count for the others, which may go stale. */
export async function settleLinks(store: Store): Promise<void> {
  if (!(await readValue(store.sql, UNSETTLED))) return;
  await store.write(async ({ sql }) => {
    const before = await readLearntRepos(sql);
    const lessons = await sql
      .selectFrom("LinkCue")
      .select("value")
      .distinct()
      .where("kind", "=", "repo")
      .execute();
    await writeValue(sql, LEARNT, `[${lessons.map(({ value }) => value)}]`);
    await writeValue(sql, UNSETTLED, "");
    const repos = (await sql.selectFrom("Repo").select("repo").execute()).map(({ repo }) => repo);
    for (const repo of reposAffected(before, await readLearntRepos(sql), repos)) {
      const branches = await sql
        .selectFrom("Change")
        .select("branch")
        .where("repo", "=", repo)
        .execute();
      const commits = await sql
        .selectFrom("ChangeCommit")
        .select("shortId")
        .where("repo", "=", repo)
        .execute();
      await markCuedRunsStale(sql, [
        ...branches.map(({ branch }) => ({ kind: "branch" as const, value: branch ?? "" })),
        ...commits.map(({ shortId }) => ({ kind: "commit" as const, value: shortId })),
      ]);
    }
  });
}
