import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { deletionMark, type Holdings, type Receipt } from "@/lib/push/protocol";
import { fingerprintOf } from "@/lib/team/secret";
import { storeEvidence } from "../evidence/store";
import { inChunks } from "../lists";
import type { Sql, Transaction } from "../store";

function deletedFrom(sql: Sql, person: string) {
  return sql.selectFrom("DeletedSession").select("mark").where("owner", "=", fingerprintOf(person));
}

export async function readHoldings(sql: Sql, person: string): Promise<Holdings> {
  const sessions = sql.selectFrom("Session").select("id").where("person", "=", person);
  const held = await sql
    .selectFrom("Evidence")
    .select("digest")
    .where("session", "in", sessions)
    .execute();
  const deleted = await deletedFrom(sql, person).execute();
  return {
    person,
    held: held.map(({ digest }) => digest),
    deleted: deleted.map(({ mark }) => mark),
  };
}

/** Stores all but the sessions that were deleted on purpose. */
export async function storePush(
  transaction: Transaction,
  person: string,
  batches: readonly EvidenceBatch[],
): Promise<Receipt> {
  const markOf = ({ source, session }: EvidenceBatch) => deletionMark(source, session);
  const deleted = new Set<string>();
  for (const marks of inChunks([...new Set(batches.map(markOf))])) {
    const rows = await deletedFrom(transaction.sql, person).where("mark", "in", marks).execute();
    for (const { mark } of rows) deleted.add(mark);
  }
  return storeEvidence(
    transaction,
    person,
    batches.filter((batch) => !deleted.has(markOf(batch))),
  );
}

export function noteDeleted(
  transaction: Transaction,
  sessions: readonly { person: string; source: string; sourceId: string }[],
) {
  const rows = sessions.map(({ person, source, sourceId }) => ({
    owner: fingerprintOf(person),
    mark: deletionMark(source, sourceId),
  }));
  return transaction.insertRows("DeletedSession", rows, "ON CONFLICT DO NOTHING");
}

/** For each person who has any, the calls that they sent after someone else had. */
export function countForeignCalls(sql: Sql) {
  return sql
    .selectFrom("ForeignCall")
    .innerJoin("Session", "Session.id", "session")
    .select(({ fn }) => ["person", fn.count<number>("key").distinct().as("calls")])
    .groupBy("person")
    .orderBy("person")
    .execute();
}
