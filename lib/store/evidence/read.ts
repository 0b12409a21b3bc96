import { callKey, callVariant } from "@/lib/ledger/call-key";
import type { Family } from "@/lib/ledger/family";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { numberList } from "../lists";
import type { Sql } from "../store";
import { decodeBatch } from "./codec";

/** A family's sessions as they stood when it was read. */
export type Members = { id: number; stale: number }[];

export async function readMembers(sql: Sql, families: readonly number[]) {
  return sql
    .selectFrom("Session")
    .select(["id", "family", "stale", "person", "source"])
    .where("family", "in", numberList(families))
    .orderBy("id")
    .execute();
}

/** Call it in a snapshot. The family is undefined when it has been joined to another, or deleted. */
export async function readFamily(sql: Sql, id: number) {
  const members = await readMembers(sql, [id]);
  if (!members[0]) return undefined;
  const source = members[0].source as SourceName;
  const sessions = numberList(members.map((member) => member.id));
  const rows = await sql
    .selectFrom("Evidence")
    .select("batch")
    .where("session", "in", sessions)
    .execute();
  const foreignRows = await sql
    .selectFrom("ForeignCall")
    .select(["key", "variant"])
    .where("session", "in", sessions)
    .execute();
  const foreign = new Set(foreignRows.map(({ key, variant }) => `${key} ${variant}`));
  const family: Family = {
    source,
    person: members[0].person,
    batches: rows.map(({ batch }) => decodeBatch(batch)),
  };
  if (foreign.size > 0) {
    family.isForeign = (call) => foreign.has(`${callKey(source, call)} ${callVariant(call)}`);
  }
  return { family, members: members satisfies Members };
}
