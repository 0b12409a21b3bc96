import type { Dialect, Queryable } from "./database";

const MOST_POSTGRES_ROWS = 512;

/** SQLite's cost is in preparing a new statement, and PostgreSQL's in each round trip. */
function statementSizes(dialect: Dialect, rows: number): number[] {
  if (dialect === "sqlite") return [64, 8, 1];
  return [MOST_POSTGRES_ROWS, rows % MOST_POSTGRES_ROWS || MOST_POSTGRES_ROWS];
}

function placeholders(dialect: Dialect, rows: number, columns: number): string {
  if (dialect === "sqlite") return new Array(rows).fill(`(${new Array(columns).fill("?")})`).join();
  const tuple = (row: number) =>
    `(${Array.from({ length: columns }, (_, column) => `$${row * columns + column + 1}`)})`;
  return Array.from({ length: rows }, (_, row) => tuple(row)).join();
}

export async function insertRows<Row extends object>(
  dialect: Dialect,
  connection: Queryable,
  table: string,
  rows: readonly Row[],
  onConflict = "",
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]) as (keyof Row & string)[];
  const start = `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`)}) VALUES`;
  let first = 0;
  for (const count of statementSizes(dialect, rows.length)) {
    if (rows.length - first < count) continue;
    const statement = `${start} ${placeholders(dialect, count, columns.length)} ${onConflict}`;
    for (; rows.length - first >= count; first += count) {
      const values: unknown[] = [];
      for (const row of rows.slice(first, first + count)) {
        for (const column of columns) values.push(row[column] ?? null);
      }
      await connection.query(statement, values);
    }
  }
}
