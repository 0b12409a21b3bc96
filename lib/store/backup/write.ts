import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Kysely, sql as raw } from "kysely";
import { lastMigration } from "../database/migrations";
import type { Sql, Store } from "../store";
import { COOKIE_SECRET } from "../team/cookie-secret";
import type { BackupLine } from "./format";
import { type TableShape, tablesAt } from "./tables";

type Row = Record<string, string | number | null>;

const ROWS_PER_PAGE = { first: 16, most: 2000 };
const CHARACTERS_PER_PAGE = 2 ** 20;

/** Pages follow the primary key. Their length follows the size of the rows, which evidence makes large. */
async function* pagesOf(sql: Sql, { name, columns, key }: TableShape) {
  const ordered = (sql as unknown as Kysely<Record<string, Row>>)
    .selectFrom(name)
    .select(columns)
    .$call((rows) => key.reduce((query, column) => query.orderBy(column), rows));
  let query = ordered;
  let limit = ROWS_PER_PAGE.first;
  while (true) {
    const rows: Row[] = await query.limit(limit).execute();
    const last = rows.at(-1);
    if (!last) return;
    // With the key that signs cookies, a backup would let its reader in as anyone who is signed in.
    const kept = name === "Value" ? rows.filter((row) => row.name !== COOKIE_SECRET) : rows;
    const line = lineOf({ table: name, rows: kept });
    yield { line, rows: kept.length };
    limit = Math.min(
      2 * limit,
      ROWS_PER_PAGE.most,
      Math.ceil((limit * CHARACTERS_PER_PAGE) / line.length),
    );
    query = ordered.where(
      raw<boolean>`(${raw.join(key.map(raw.ref))}) > (${raw.join(key.map((column) => last[column]))})`,
    );
  }
}

function lineOf(line: BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}

/** Writes every table as it stood at one moment, while others may go on writing. Gives the row count. */
export function writeBackup(store: Store, destination: Writable, now: number): Promise<number> {
  const migration = lastMigration();
  return store.snapshot(async (sql) => {
    let rows = 0;
    async function* lines() {
      yield lineOf({ outlay: "backup", migration, madeAt: new Date(now).toISOString() });
      for (const table of tablesAt(migration)) {
        for await (const page of pagesOf(sql, table)) {
          rows += page.rows;
          yield page.line;
        }
      }
      yield lineOf({ end: true, rows });
    }
    await pipeline(lines, createGzip({ level: 3 }), destination);
    return rows;
  });
}
