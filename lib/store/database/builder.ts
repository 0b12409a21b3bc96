import {
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Sql } from "../store";
import type { Dialect, Queryable } from "./database";

/** Kysely over a connection that is managed elsewhere, transactions included. */
export function builderOn(dialect: Dialect, queryable: Queryable): Sql {
  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: { sql: string; parameters: readonly unknown[] }) {
      const { rows, changed } = await queryable.query(query.sql, query.parameters);
      return { rows: rows as Row[], numAffectedRows: BigInt(changed) };
    },
    streamQuery() {
      throw new Error("Read in pages: queries do not stream");
    },
  };
  return new Kysely({
    dialect: {
      createDriver: () =>
        Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createQueryCompiler: () =>
        dialect === "sqlite" ? new SqliteQueryCompiler() : new PostgresQueryCompiler(),
      // These two serve only features that are not used: migrations and introspection.
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
  });
}
