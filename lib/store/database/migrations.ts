import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@/lib/errors/user-error";
import { digestOf } from "@/lib/ledger/digest";
import type { Connection, Database, Dialect, Queryable } from "./database";
import { insertRows } from "./insert-rows";

interface Migration {
  name: string;
  script: string;
  checksum: string;
}

const HAS_HISTORY: Record<Dialect, string> = {
  sqlite: "SELECT 1 FROM sqlite_schema WHERE name = '_Migration'",
  postgres: `SELECT 1 WHERE to_regclass('"_Migration"') IS NOT NULL`,
};
const CREATE_HISTORY =
  'CREATE TABLE IF NOT EXISTS "_Migration" (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)';

export function migrationsFolder(): string {
  return join(process.env.OUTLAY_ROOT ?? ".", "prisma", "migrations");
}

export function lastMigration(): string {
  return readdirSync(migrationsFolder()).sort().at(-1) ?? "";
}

export function migrationsOf(dialect: Dialect): Migration[] {
  const folder = migrationsFolder();
  return readdirSync(folder)
    .sort()
    .map((name) => {
      const path = join(folder, name, `${dialect}.sql`);
      const script = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
      return { name, script, checksum: String(digestOf(script)) };
    });
}

async function pendingOf(connection: Queryable, dialect: Dialect, known: Migration[]) {
  if ((await connection.query(HAS_HISTORY[dialect], [])).rows.length === 0) return known;
  const { rows } = await connection.query('SELECT name, checksum FROM "_Migration"', []);
  const applied = rows as Omit<Migration, "script">[];
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (migration?.checksum === checksum) continue;
    const maker = migration ? "a different build" : "a newer release";
    throw new UserError(
      `This store was written by ${maker} of Outlay (migration ${name}), and has been left as it is. Upgrade Outlay to open it.`,
      "unavailable",
    );
  }
  return known.filter(({ name }) => !applied.some((done) => done.name === name));
}

/** Call it in a write: a newer release may have migrated the store since this process opened it. */
export async function refuseIfNewer(connection: Queryable, known: readonly Migration[]) {
  const { rows } = await connection.query('SELECT name FROM "_Migration"', []);
  if (rows.length <= known.length) return;
  throw new UserError(
    "A newer release of Outlay has upgraded this store. Upgrade Outlay here too, and start it again.",
    "unavailable",
  );
}

/** Applies those not yet applied. Call it in a write. */
export async function applyMigrations(
  connection: Connection,
  dialect: Dialect,
  known: Migration[],
) {
  await connection.runScript(CREATE_HISTORY);
  for (const { name, script, checksum } of await pendingOf(connection, dialect, known)) {
    await connection.runScript(script);
    await insertRows(dialect, connection, "_Migration", [{ name, checksum }]);
  }
}

/** Brings the store up to this release, wholly or not at all. */
export async function migrate(database: Database, known = migrationsOf(database.dialect)) {
  const { dialect } = database;
  if ((await pendingOf(database, dialect, known)).length === 0) return;
  // It asks again under the lock: another process may have got there first.
  await database.write((connection) => applyMigrations(connection, dialect, known));
}
