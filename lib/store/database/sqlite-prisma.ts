import { PrismaLibSql } from "@prisma/adapter-libsql";
import type Libsql from "libsql";
import { PrismaClient } from "../generated/sqlite/client";

type Client = ReturnType<PrismaLibSql["createClient"]>;

function clientOn(native: Libsql.Database) {
  const execute = async ({ sql, args }: { sql: string; args: unknown[] }) => {
    const statement = native.prepare(sql).safeIntegers(true);
    // libsql aborts the process on a boolean.
    const values = args.map((value) => (typeof value === "boolean" ? Number(value) : value));
    if (!statement.reader) {
      return {
        columns: [],
        columnTypes: [],
        rows: [],
        rowsAffected: statement.run(values).changes,
      };
    }
    const columns = statement.columns();
    return {
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ""),
      rows: statement.raw().all(values),
    };
  };
  const transaction = async () => {
    native.exec("SAVEPOINT prisma");
    return {
      execute,
      commit: async () => native.exec("RELEASE prisma"),
      rollback: async () => native.exec("ROLLBACK TO prisma; RELEASE prisma"),
    };
  };
  return { execute, transaction, close: () => {} };
}

/**
 * Prisma Client on the store's own writing connection, inside whichever transaction is open there.
 * The stock client leaks a connection per transaction, and blocks the thread to wait for the lock.
 */
export function prismaOnSqlite(native: Libsql.Database): PrismaClient {
  class Adapter extends PrismaLibSql {
    override createClient = () => clientOn(native) as unknown as Client;
  }
  return new PrismaClient({ adapter: new Adapter({ url: "" }) });
}
