import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient as PostgresClient } from "../generated/postgres/client";
import type { PrismaClient } from "../generated/sqlite/client";
import type { Entities } from "../store";
import { type Queryable, WRITE_PATIENCE_MS } from "./database";

function withPlainNumbers(row: object): object {
  const plain = (value: unknown) =>
    typeof value === "string" || value === null ? value : Number(value);
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, plain(value)]));
}

function queryableOf(entities: Entities): Queryable {
  return {
    async query(text, values) {
      if (!/^\s*(select|with)\s|\sreturning\s/i.test(text)) {
        return { rows: [], changed: await entities.$executeRawUnsafe(text, ...values) };
      }
      const rows = await entities.$queryRawUnsafe<object[]>(text, ...values);
      return { rows: rows.map(withPlainNumbers), changed: rows.length };
    },
  };
}

export function prismaOnPostgres(url: string, takeWriteLock: string) {
  const adapter = new PrismaPg({ connectionString: url, max: 1, allowExitOnIdle: true });
  // Both clients come from one schema, so the code is typed against SQLite's alone.
  const prisma = new PostgresClient({ adapter }) as unknown as PrismaClient;
  return {
    write: <Result>(work: (entities: Entities, connection: Queryable) => Promise<Result>) =>
      prisma.$transaction(
        async (entities) => {
          await entities.$executeRawUnsafe(takeWriteLock);
          return work(entities, queryableOf(entities));
        },
        { maxWait: WRITE_PATIENCE_MS, timeout: WRITE_PATIENCE_MS },
      ),
    close: () => prisma.$disconnect(),
  };
}
