import type { Tag } from "@/lib/compare/tag";
import { inChunks } from "../lists";
import type { Sql, Transaction } from "../store";

export type TagTarget = Pick<Tag, "run" | "thread" | "firstCall" | "lastCall">;

export function targetKey({ run, thread, firstCall, lastCall }: TagTarget): string {
  return JSON.stringify([run, thread, firstCall, lastCall]);
}

/** In the order of their arms. */
export async function readTags(sql: Sql, runs: readonly string[] = []): Promise<Tag[]> {
  const rows = await sql
    .selectFrom("Tag")
    .selectAll()
    .$if(runs.length > 0, (query) => query.where("run", "in", runs))
    .orderBy("arm")
    .orderBy("task")
    .orderBy("run")
    .orderBy("thread")
    .orderBy("firstCall")
    .execute();
  return rows.map((row) => ({
    ...row,
    passed: row.passed === null ? null : row.passed === 1,
    scores: JSON.parse(row.scores),
  }));
}

/** A target is in one arm, so a tag replaces the target's earlier one. */
export async function writeTags({ insertRows }: Transaction, tags: readonly Tag[]): Promise<void> {
  const rows = tags.map((tag) => ({
    ...tag,
    passed: tag.passed === null ? null : Number(tag.passed),
    scores: JSON.stringify(tag.scores),
  }));
  const updates = ["arm", "task", "phase", "passed", "scores"].map(
    (column) => `"${column}" = excluded."${column}"`,
  );
  await insertRows(
    "Tag",
    rows,
    `on conflict ("run", "thread", "firstCall", "lastCall") do update set ${updates.join(", ")}`,
  );
}

export async function deleteTags(sql: Sql, targets: readonly TagTarget[]): Promise<void> {
  for (const chunk of inChunks(targets, 100)) {
    await sql
      .deleteFrom("Tag")
      .where((row) =>
        row.or(
          chunk.map(({ run, thread, firstCall, lastCall }) =>
            row.and({ run, thread, firstCall, lastCall }),
          ),
        ),
      )
      .execute();
  }
}
