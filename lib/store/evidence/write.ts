import { hash } from "node:crypto";
import { numberList } from "../lists";
import type { Tables, Transaction } from "../store";
import { readVersion } from "../values";
import { joinFamilies } from "./families";
import { matchKeys } from "./keys";
import type { PackedSession } from "./pack";
import { findSessions } from "./sessions";

const UPDATE_SESSION =
  'ON CONFLICT ("id") DO UPDATE SET "stale" = excluded."stale", "bytes" = excluded."bytes"';

/** Appends evidence that is not yet held, ties its sessions into families and marks them stale. */
export async function writeEvidence(
  transaction: Transaction,
  person: string,
  sessions: readonly PackedSession[],
) {
  const { sql } = transaction;
  const targets = await findSessions(sql, person, sessions);
  const stale = await readVersion(sql);
  const held = await sql
    .selectFrom("Evidence")
    .select(["session", "digest"])
    .where("session", "in", numberList(targets.map(({ row }) => row.id)))
    .execute();
  const seen = new Set(held.map(({ session, digest }) => `${session} ${digest}`));

  const evidence: Tables["Evidence"][] = [];
  const changed = new Set<Tables["Session"]>();
  const sole = new Set<number>();
  for (const { packed, row } of targets) {
    if (row.bytes === 0) sole.add(row.id);
    else sole.delete(row.id);
    for (const batch of packed.batches) {
      const digest = hash("sha1", batch, "base64");
      if (seen.has(`${row.id} ${digest}`)) continue;
      seen.add(`${row.id} ${digest}`);
      evidence.push({ session: row.id, digest, batch });
      row.bytes += batch.length;
      row.stale = stale;
      changed.add(row);
    }
  }

  const { keys, foreign, ties, calls } = await matchKeys(sql, person, targets);
  await transaction.insertRows("Session", [...changed], UPDATE_SESSION);
  await transaction.insertRows("Evidence", evidence);
  await transaction.insertRows("SessionKey", keys);
  await transaction.insertRows("ForeignCall", foreign);
  for (const family of await joinFamilies(sql, ties)) sole.delete(family);
  for (const { session } of foreign) sole.delete(session);

  return {
    calls: { ...calls, foreign: foreign.length },
    ids: new Map(targets.map(({ packed, row }) => [packed, row.id])),
    /** The sessions whose whole family is just what was given for them. */
    sole,
  };
}
