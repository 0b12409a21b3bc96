import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { PrismaLibSql } from "@prisma/adapter-libsql/web";
import { PrismaClient } from "../generated/sqlite/client";

type Client = ReturnType<PrismaLibSql["createClient"]>;

function clientOn(native: DatabaseSync) {
  const execute = async ({ sql, args }: { sql: string; args: (SQLInputValue | boolean)[] }) => {
    const statement = native.prepare(sql, { readBigInts: true, returnArrays: true });
    const values = args.map((value) => (typeof value === "boolean" ? Number(value) : value));
    const columns = statement.columns();
    return {
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ""),
      ...(columns.length > 0
        ? { rows: statement.all(...values) }
        : { rows: [], rowsAffected: Number(statement.run(...values).changes) }),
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
 * Prisma has no adapter for `node:sqlite`. Its adapter for libSQL takes any client, and the web
 * build loads no native code.
 */
export function prismaOnSqlite(native: DatabaseSync): PrismaClient {
  class Adapter extends PrismaLibSql {
    override createClient = () => clientOn(native) as unknown as Client;
  }
  return new PrismaClient({ adapter: new Adapter({ url: "" }) });
}
