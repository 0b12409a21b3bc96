import { randomUUID } from "node:crypto";
import type { Change } from "@/lib/changes/change";
import { groupByRepo } from "@/lib/changes/facts";
import { cuesOfChange } from "@/lib/links/cues";
import { markCuedRunsStale } from "@/lib/store/links/cues";
import { numberList } from "@/lib/store/lists";
import type { Sql } from "@/lib/store/store";
import { readRepoChanges } from "./rows";

export async function removeChanges(sql: Sql, changes: readonly Change[]): Promise<void> {
  for (const [repo, ofRepo] of groupByRepo(changes)) {
    const numbers = numberList(ofRepo.map((change) => change.number));
    const commits = await sql
      .deleteFrom("ChangeCommit")
      .where("repo", "=", repo)
      .where("number", "in", numbers)
      .returning("shortId")
      .execute();
    await sql
      .deleteFrom("Change")
      .where("repo", "=", repo)
      .where("number", "in", numbers)
      .execute();
    await sql
      .updateTable("Repo")
      .set({ revision: randomUUID() })
      .where("repo", "=", repo)
      .execute();
    await markCuedRunsStale(sql, [
      ...ofRepo.flatMap(cuesOfChange),
      ...commits.map(({ shortId }) => ({ kind: "commit" as const, value: shortId })),
    ]);
  }
}

/** Forgets a repo's changes and where they came from. Undefined when it knew of neither. */
export async function removeRepo(sql: Sql, repo: string): Promise<number | undefined> {
  const changes = await readRepoChanges(sql, repo);
  await removeChanges(sql, changes);
  await sql.deleteFrom("Repo").where("repo", "=", repo).execute();
  const feeds = await sql
    .deleteFrom("RepoFeed")
    .where("repo", "=", repo)
    .returning("kind")
    .execute();
  return changes.length + feeds.length > 0 ? changes.length : undefined;
}
