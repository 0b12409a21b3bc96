import { sql as raw } from "kysely";
import { UserError } from "@/lib/errors/user-error";
import { threadKey } from "@/lib/ledger/call-key";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { swapLedgers } from "./ledger/replace";
import { inChunks, numberList } from "./lists";
import { markStale } from "./stale";
import type { Sql, Transaction } from "./store";
import { noteDeleted } from "./team/pushes";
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

/** With both, that person's runs in the project. */
interface Scope {
  person?: string;
  project?: string;
}

/** Tied sessions go together, since they hold copies of each other. */
export async function findDeletable(sql: Sql, { person, project }: Scope) {
  let chosen = sql.selectFrom("Session").select(["id", "person", "source", "sourceId"]);
  if (person !== undefined) chosen = chosen.where("person", "=", person);
  if (project !== undefined) {
    // Through the session, because a family may have been joined to another since it was derived.
    const families = sql
      .selectFrom("Run")
      .innerJoin("Session as first", "first.id", "Run.family")
      .select("first.family")
      .where("project", "=", project);
    chosen = chosen.where("family", "in", families);
  }
  const sessions = await chosen.execute();
  if (sessions.length === 0) {
    const named = [person && ` of ${person}`, project && ` in ${project}`].filter(Boolean).join("");
    throw new UserError(
      `There are no runs${named}. Use a name as the Spend page shows it.`,
      "not-found",
    );
  }
  const ids = numberList(sessions.map(({ id }) => id));
  const runs = await sql.selectFrom("Run").select("id").where("family", "in", ids).execute();
  return { sessions, runs: runs.map(({ id }) => id) };
}

/** What users said of these runs, unless someone else's copy of the run remains. */
async function deleteNotesOn(sql: Sql, runs: readonly string[]): Promise<void> {
  for (const chunk of inChunks(runs)) {
    const remaining = sql.selectFrom("Run").select("id").where("id", "in", chunk);
    for (const table of ["LinkCorrection", "Tag"] as const) {
      await sql
        .deleteFrom(table)
        .where("run", "in", chunk)
        .where("run", "not in", remaining)
        .execute();
    }
  }
}

/** The threads that have a role set by hand, and of which some session holds evidence. */
async function overriddenThreads(sql: Sql): Promise<string[]> {
  const overrides = await sql.selectFrom("RoleOverride").select("thread").execute();
  const threadOf = new Map(
    overrides.flatMap(({ thread }) => SOURCES.map((source) => [threadKey(source, thread), thread])),
  );
  const held = await sql
    .selectFrom("SessionKey")
    .select("key")
    .where("key", "in", numberList(threadOf.keys()))
    .execute();
  return held.flatMap(({ key }) => threadOf.get(key) ?? []);
}

async function deleteOverridesOfLost(sql: Sql, before: readonly string[]): Promise<void> {
  const remaining = new Set(await overriddenThreads(sql));
  for (const threads of inChunks(before.filter((thread) => !remaining.has(thread)))) {
    await sql.deleteFrom("RoleOverride").where("thread", "in", threads).execute();
  }
}

/** The names of a person's uploaded files, which are kept also for those that held no session. */
async function forgetUploads(sql: Sql, person: string): Promise<void> {
  const prefix = `${person}: `;
  await sql
    .deleteFrom("LogFile")
    .where("stamp", "=", "")
    .where(raw<string>`substr(path, 1, ${raw.lit([...prefix].length)})`, "=", prefix)
    .execute();
}

/**
 * One database holds every project, so reading it afresh when it next grows would bring the deleted
 * one back. It keeps its cursor, and names another session of its person in place of one that goes.
 */
async function spareDatabases(sql: Sql, ids: readonly number[]): Promise<void> {
  const databases = await sql
    .selectFrom("LogFile")
    .innerJoin("Session", "Session.id", "LogFile.session")
    .select(["path", "person", "Session.source"])
    .where("session", "in", numberList(ids))
    .where("path", "like", "%.db")
    .where("stamp", "!=", "")
    .execute();
  for (const { path, person, source } of databases) {
    const session = sql
      .selectFrom("Session")
      .select("id")
      .where((where) => where.and({ person, source }))
      .where("id", "not in", numberList(ids))
      .limit(1);
    await sql.updateTable("LogFile").set({ session }).where("path", "=", path).execute();
  }
}

/** Deletes the evidence for good, with all that was derived from it. */
export async function deleteSessions(transaction: Transaction, scope: Scope) {
  const { sql } = transaction;
  const { sessions, runs } = await findDeletable(sql, scope);
  const ids = sessions.map(({ id }) => id);
  const list = numberList(ids);
  const overridden = await overriddenThreads(sql);
  await swapLedgers(transaction, ids, []);
  await noteDeleted(transaction, sessions);
  if (scope.project) await spareDatabases(sql, ids);
  // A log that is still on this machine keeps its stamp, so that it is read again only when named.
  await sql
    .updateTable("LogFile")
    .set({
      source: null,
      session: null,
      cursor: null,
      calls: 0,
      skippedLines: 0,
      problem: "its runs were deleted",
    })
    .where("session", "in", list)
    .where("stamp", "!=", "")
    .execute();
  for (const table of ["Evidence", "SessionKey", "ForeignCall", "LogFile"] as const) {
    await sql.deleteFrom(table).where("session", "in", list).execute();
  }
  await sql.deleteFrom("Session").where("id", "in", list).execute();
  await releaseForeignCalls(sql);
  await markStale(sql, {});
  await deleteNotesOn(sql, runs);
  await deleteOverridesOfLost(sql, overridden);
  if (scope.person && !scope.project) await forgetUploads(sql, scope.person);
  return { runs };
}
