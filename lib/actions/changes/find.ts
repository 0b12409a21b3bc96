import { type Change, changeKey } from "@/lib/changes/change";
import { UserError } from "@/lib/errors/user-error";
import { type ChangeId, readChanges } from "@/lib/store/changes/rows";
import { findRunIds } from "@/lib/store/runs";
import type { Sql } from "@/lib/store/store";

export async function findChange(sql: Sql, id: ChangeId): Promise<Change> {
  const change = (await readChanges(sql, [id])).get(changeKey(id));
  if (change) return change;
  throw new UserError(`There is no change ${changeKey(id)}. Import or sync it first.`, "not-found");
}

/** A run's id, from the whole of it or its start. */
export async function findRun(sql: Sql, typed: string): Promise<string> {
  const [only, another] = await findRunIds(sql, typed);
  if (!only) throw new UserError(`There is no run ${typed}`, "not-found");
  if (another) throw new UserError(`Several runs start with ${typed}. Give more of the id.`);
  return only;
}
