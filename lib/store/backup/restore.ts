import type { Readable } from "node:stream";
import { UserError } from "@/lib/errors/user-error";
import { builderOn } from "../database/builder";
import { connect } from "../database/connect";
import type { Queryable } from "../database/database";
import { insertRows } from "../database/insert-rows";
import { applyMigrations, migrate, migrationsOf } from "../database/migrations";
import { describeLocation } from "../location";
import { writeAudit } from "../team/audit";
import { readVersion, writeValue } from "../values";
import { damagedBackup, readBackup } from "./read";
import { type TableShape, tablesAt } from "./tables";

/** What a server writes merely by starting, which is no loss. Settings show in the audit log. */
const INCIDENTAL = new Set(["Value", "OneTimeLink", "SignInTries", "LogFile"]);

async function holdsData(connection: Queryable, tables: TableShape[]): Promise<boolean> {
  for (const { name } of tables.filter((table) => !INCIDENTAL.has(table.name))) {
    if ((await connection.query(`SELECT 1 FROM "${name}" LIMIT 1`, [])).rows.length > 0)
      return true;
  }
  return false;
}

/**
 * Makes the store equal to the backup, wholly or not at all. The tables are made as they were when
 * it was written, and migrated once they are filled, so an older release's backup restores too.
 */
export async function restoreBackup(
  location: string,
  source: Readable,
  { replace, who }: { replace: boolean; who: string },
) {
  const backup = await readBackup(source);
  const database = await connect(location);
  const { dialect } = database;
  try {
    const known = migrationsOf(dialect);
    const reached = known.findIndex(({ name }) => name === backup.migration) + 1;
    if (reached === 0)
      throw new UserError("A newer release wrote this backup. Upgrade Outlay to restore it.");
    await migrate(database);
    return await database.write(async (connection) => {
      const present = tablesAt();
      if (!replace && (await holdsData(connection, present))) {
        throw new UserError(
          `${describeLocation(location)} already holds data. Add --replace to lose it.`,
          "conflict",
        );
      }
      const sql = builderOn(dialect, connection);
      const versionBefore = await readVersion(sql);
      for (const { name } of present) await connection.runScript(`DROP TABLE "${name}"`);
      await connection.runScript('DELETE FROM "_Migration"');

      await applyMigrations(connection, dialect, known.slice(0, reached));
      const tables = tablesAt(backup.migration);
      let rows = 0;
      for await (const page of backup.pages) {
        const columns = tables.find(({ name }) => name === page.table)?.columns;
        if (!columns || !Object.keys(page.rows[0] ?? {}).every((name) => columns.includes(name)))
          throw damagedBackup();
        await insertRows(dialect, connection, page.table, page.rows);
        rows += page.rows.length;
      }
      await applyMigrations(connection, dialect, known);

      // Caches take equal versions for equal contents.
      const version = String(Math.max(versionBefore, await readVersion(sql)) + 1);
      for (const name of ["version", "inputsVersion"]) await writeValue(sql, name, version);
      const detail = JSON.stringify({ madeAt: backup.madeAt });
      await writeAudit(sql, { at: Date.now(), who, action: "Restore a backup", detail });
      return { madeAt: backup.madeAt, rows };
    });
  } finally {
    await database.close();
  }
}
