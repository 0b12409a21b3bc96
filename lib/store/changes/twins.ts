import { type Change, changeKey, numberOfCommit } from "@/lib/changes/change";
import { mergeChange, typedOf } from "@/lib/changes/merge";
import type { Sql } from "@/lib/store/store";
import { removeChanges } from "./remove";
import { readChanges } from "./rows";

/**
 * A merge that a clone gave without a number gives way to the forge's record of it, which takes
 * over what was typed on it and linked to it.
 */
export async function absorbTwins(sql: Sql, changes: readonly Change[]): Promise<Change[]> {
  const twinId = ({ repo, number, mergeCommit }: Change) =>
    number > 0 && mergeCommit ? { repo, number: numberOfCommit(mergeCommit) } : undefined;
  const twins = await readChanges(
    sql,
    changes.flatMap((change) => twinId(change) ?? []),
  );
  const absorbed: Change[] = [];
  for (const change of changes) {
    const id = twinId(change);
    const twin = id && twins.get(changeKey(id));
    absorbed.push(
      (twin && mergeChange(change, { ...twin, ...typedOf(change), number: change.number })) ??
        change,
    );
    for (const column of twin ? (["change", "replaces"] as const) : []) {
      await sql
        .updateTable("LinkCorrection")
        .set({ [column]: changeKey(change) })
        .where(column, "=", changeKey(id ?? change))
        .execute();
    }
  }
  await removeChanges(sql, [...twins.values()]);
  return absorbed;
}
