import type { Kysely } from "kysely";
import type { Dialect } from "./database/database";
import type { Prisma } from "./generated/sqlite/client";

type Models = Prisma.TypeMap["model"];
type Plain<Value> = Value extends bigint ? number : Value;
type Row<Scalars> = { [Column in keyof Scalars]: Plain<Scalars[Column]> };

/** Table types come from the Prisma schema, so the two cannot drift. */
export type Tables = { [Name in keyof Models]: Row<Models[Name]["payload"]["scalars"]> };

export type Sql = Kysely<Tables>;
export type Entities = Prisma.TransactionClient;

export interface Transaction {
  sql: Sql;
  /** Bulk insert, many times faster than the builder. `onConflict` is SQL for both databases. */
  insertRows<Name extends keyof Tables>(
    table: Name,
    rows: readonly Tables[Name][],
    onConflict?: string,
  ): Promise<void>;
}

/** Writers take turns, across processes and servers too, so a write may read and then decide. */
export interface Store {
  dialect: Dialect;
  /** It may hold a password: print it only through `describeLocation`. */
  location: string;
  /** For reads. */
  sql: Sql;
  /** Reads that must agree with each other. */
  snapshot<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** A write through Prisma Client, which takes half a second to load on first use. */
  writeEntities<Result>(work: (entities: Entities, sql: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
