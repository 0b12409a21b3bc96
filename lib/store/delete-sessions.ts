import { swapLedgers } from "./ledger/replace";
import { numberList } from "./lists";
import { markStale } from "./stale";
import type { Sql, Transaction } from "./store";
import { readVersion } from "./values";

/** A call whose first sender is gone now counts for whoever sent it next. */
async function releaseForeignCalls(sql: Sql): Promise<void> {
  const owners = sql
    .selectFrom("SessionKey as held")
    .leftJoin("ForeignCall as other", (join) =>
      join
        .onRef("other.session", "=", "held.session")
        .onRef("other.key", "=", "held.key")
        .onRef("other.variant", "=", "held.variant"),
    )
    .select(["held.key", "held.variant"])
    .where("held.key", "in", sql.selectFrom("ForeignCall").select("key"))
    .where("other.session", "is", null);
  const owned = new Set((await owners.execute()).map(({ key, variant }) => `${key} ${variant}`));
  const foreign = await sql
    .selectFrom("ForeignCall")
    .innerJoin("Session", "Session.id", "session")
    .select(["session", "key", "variant", "person"])
    .orderBy("session")
    .execute();
  const heirs = new Map<string, string>();
  const stale = await readVersion(sql);
  for (const { session, key, variant, person } of foreign) {
    const call = `${key} ${variant}`;
    if (owned.has(call) || (heirs.get(call) ?? person) !== person) continue;
    heirs.set(call, person);
    await sql
      .deleteFrom("ForeignCall")
      .where((where) => where.and({ session, key, variant }))
      .execute();
    await sql.updateTable("Session").set({ stale }).where("id", "=", session).execute();
  }
}

/**
 * Deletes, for good, a person's sessions or those with a run in a project (both: their runs in it).
 * Tied sessions go together, since they hold copies of each other. Update the ledger first, so
 * that every run's project is known.
 */
export async function deleteSessions(
  transaction: Transaction,
  scope: { person: string; project?: string } | { person?: string; project: string },
): Promise<{ sessions: number; runs: string[] }> {
  const { sql } = transaction;
  let chosen = sql.selectFrom("Session").select("id");
  if (scope.person !== undefined) chosen = chosen.where("person", "=", scope.person);
  if (scope.project !== undefined) {
    const families = sql.selectFrom("Run").select("family").where("project", "=", scope.project);
    chosen = chosen.where("family", "in", families);
  }
  const ids = (await chosen.execute()).map(({ id }) => id);
  const list = numberList(ids);
  const runs = await sql.selectFrom("Run").select("id").where("family", "in", list).execute();
  await swapLedgers(transaction, ids, []);
  for (const table of ["Evidence", "SessionKey", "ForeignCall", "LogFile"] as const) {
    await sql.deleteFrom(table).where("session", "in", list).execute();
  }
  await sql.deleteFrom("Session").where("id", "in", list).execute();
  await releaseForeignCalls(sql);
  await markStale(sql, {});
  return { sessions: ids.length, runs: runs.map(({ id }) => id) };
}
