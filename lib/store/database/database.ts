import type { Prisma } from "../generated/sqlite/client";

export const DIALECTS = ["sqlite", "postgres"] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface Queryable {
  query(text: string, values: readonly unknown[]): Promise<{ rows: unknown[]; changed: number }>;
}

export interface Connection extends Queryable {
  runScript(script: string): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. Its own `query` is for single reads. */
export interface Database extends Queryable {
  dialect: Dialect;
  snapshot<Result>(work: (connection: Queryable) => Promise<Result>): Promise<Result>;
  /** A transaction that holds the one write lock. */
  write<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** The same through Prisma Client. */
  writeEntities<Result>(
    work: (entities: Prisma.TransactionClient, connection: Queryable) => Promise<Result>,
  ): Promise<Result>;
  close(): Promise<void>;
}

/** How long a writer waits for its turn, and may then take. */
export const WRITE_PATIENCE_MS = 300_000;

/** Runs the work in the transaction that `begin` opens. */
export async function transact<Result>(
  connection: Connection,
  begin: () => Promise<unknown>,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  try {
    await begin();
    const result = await work(connection);
    await connection.runScript("COMMIT");
    return result;
  } catch (error) {
    // A full disk or a lost connection has rolled back already, and the first error says why.
    await connection.runScript("ROLLBACK").catch(() => {});
    throw error;
  }
}
