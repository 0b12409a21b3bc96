import { type LearntRepos, learn, reposAffected } from "@/lib/links/places";
import { readSettings } from "@/lib/store/settings";
import { markStale } from "@/lib/store/stale";
import type { Sql, Store } from "@/lib/store/store";
import { readValue, writeValue } from "@/lib/store/values";
import { markCuedRunsStale, UNSETTLED } from "./cues";

const LEARNT = "learntRepos";

export async function readLearntRepos(sql: Sql): Promise<LearntRepos> {
  return learn(JSON.parse((await readValue(sql, LEARNT)) ?? "[]"));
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
      .orderBy("value")
      .execute();
    await writeValue(sql, UNSETTLED, "");
    const text = `[${lessons.map(({ value }) => value)}]`;
    if (text === (await readValue(sql, LEARNT))) return;
    await writeValue(sql, LEARNT, text);
    // Even if no stored run is affected, the next must not be linked by a linker that knows less.
    await markStale(sql, {});
    const after = await readLearntRepos(sql);
    const { projects } = (await readSettings(sql)).changes;
    const repos = (await sql.selectFrom("Repo").select("repo").execute()).map(({ repo }) => repo);
    for (const repo of reposAffected(before, after, projects, repos)) {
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
