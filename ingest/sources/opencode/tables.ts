import { existsSync } from "node:fs";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { type Fields, fieldsOf } from "../fields";

const WRITER_WAIT_MS = 5000;

/**
 * Another program's database, open for reading only. Text is fetched as bytes, so that it has one
 * character per byte, as a log's has.
 */
export class Tables {
  private readonly database: DatabaseSync;

  constructor(path: string) {
    // With no write-ahead log nobody has it open, and SQLite would leave a new one behind.
    const mode = existsSync(`${path}-wal`) ? "mode=ro" : "immutable=1";
    this.database = new DatabaseSync(`${pathToFileURL(path)}?${mode}`, {
      readOnly: true,
      timeout: WRITER_WAIT_MS,
    });
  }

  has(table: string): boolean {
    return this.finds("sqlite_master where type = 'table' and name = ?", [table]);
  }

  /** An SQL expression for a JSON object of those among these columns that the table has. */
  objectOf(table: string, columns: string[]): string {
    const present = columns.filter((name) =>
      this.finds("pragma_table_info(?) where name = ?", [table, name]),
    );
    return `json_object(${present.map((name) => `'${name}', ${name}`)})`;
  }

  /** Prepares a query for expressions that hold JSON. Each row's are joined into one object. */
  query(
    expressions: string[],
    from: string,
  ): (...values: SQLInputValue[]) => Iterable<() => Fields> {
    const columns = expressions.map((expression) => `cast(${expression} as blob)`);
    const statement = this.database.prepare(`select ${columns} from ${from}`, {
      returnArrays: true,
    });
    return function* (...values) {
      for (const row of statement.iterate(...values) as Iterable<unknown> as Iterable<
        Uint8Array[]
      >) {
        yield () => Object.assign({}, ...row.map(parsed));
      }
    };
  }

  close(): void {
    this.database.close();
  }

  private finds(from: string, values: string[]): boolean {
    return this.database.prepare(`select 1 from ${from}`).all(...values).length > 0;
  }
}

function parsed(bytes: Uint8Array): Fields {
  return fieldsOf(JSON.parse(Buffer.from(bytes).toString("latin1")));
}
