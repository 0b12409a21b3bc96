import type { Dialect, Queryable } from "./database";

const ROWS_PER_STATEMENT: Record<Dialect, number> = { sqlite: 64, postgres: 512 };

function placeholders(dialect: Dialect, rows: number, columns: number): string {
  const mark = (index: number) => (dialect === "sqlite" ? "?" : `$${index + 1}`);
  const tuple = (row: number) =>
    `(${Array.from({ length: columns }, (_, column) => mark(row * columns + column))})`;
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
  const statement = (count: number) =>
    `${start} ${placeholders(dialect, count, columns.length)} ${onConflict}`;
  const most = ROWS_PER_STATEMENT[dialect];
  const full = rows.length >= most ? statement(most) : "";
  for (let first = 0; first < rows.length; first += most) {
    const chunk = rows.slice(first, first + most);
    const values: unknown[] = [];
    for (const row of chunk) {
      for (const column of columns) values.push(row[column] ?? null);
    }
    await connection.query(chunk.length === most ? full : statement(chunk.length), values);
  }
}
