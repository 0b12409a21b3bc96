import { builderOn } from "./database/builder";
import { connect } from "./database/connect";
import type { Queryable } from "./database/database";
import { insertRows } from "./database/insert-rows";
import { migrate, migrationsOf, refuseIfNewer } from "./database/migrations";
import { storeLocation } from "./location";
import type { Store, Transaction } from "./store";
import { advanceVersion } from "./values";

/** Opens the store, and creates or migrates it first if need be. */
export async function openStore(location = storeLocation()): Promise<Store> {
  const database = await connect(location);
  const { dialect } = database;
  const known = migrationsOf(dialect);
  try {
    await migrate(database, known);
  } catch (error) {
    await database.close();
    throw error;
  }

  async function begin(connection: Queryable): Promise<Transaction> {
    await refuseIfNewer(connection, known);
    const sql = builderOn(dialect, connection);
    await advanceVersion(sql);
    return {
      sql,
      insertRows: (table, rows, onConflict) =>
        insertRows(dialect, connection, table, rows, onConflict),
    };
  }

  return {
    dialect,
    location,
    sql: builderOn(dialect, database),
    snapshot: (work) => database.snapshot((connection) => work(builderOn(dialect, connection))),
    write: (work) => database.write(async (connection) => work(await begin(connection))),
    writeEntities: (work) =>
      database.writeEntities(async (entities, connection) => {
        const { sql } = await begin(connection);
        return work(entities, sql);
      }),
    close: database.close,
  };
}
