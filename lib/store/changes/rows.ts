import { type Change, changeKey } from "@/lib/changes/change";
import { groupByRepo } from "@/lib/changes/facts";
import { inChunks, numberList } from "@/lib/store/lists";
import type { Sql } from "@/lib/store/store";

export type ChangeId = Pick<Change, "repo" | "number">;

export function changeOfRow({ facts }: { facts: string }): Change {
  return JSON.parse(facts);
}

/** Those of these changes that are stored, by key. */
export async function readChanges(
  sql: Sql,
  ids: readonly ChangeId[],
): Promise<Map<string, Change>> {
  const changes = new Map<string, Change>();
  for (const [repo, ofRepo] of groupByRepo(ids)) {
    for (const chunk of inChunks(ofRepo, 5000)) {
      const rows = await sql
        .selectFrom("Change")
        .select("facts")
        .where("repo", "=", repo)
        .where("number", "in", numberList(chunk.map((id) => id.number)))
        .execute();
      for (const change of rows.map(changeOfRow)) changes.set(changeKey(change), change);
    }
  }
  return changes;
}

export async function readRepoChanges(sql: Sql, repo: string): Promise<Change[]> {
  const rows = await sql.selectFrom("Change").select("facts").where("repo", "=", repo).execute();
  return rows.map(changeOfRow);
}
