import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { isUserError, messageOf, UserError } from "@/lib/errors/user-error";
import { type Connection, type Database, transact } from "./database";
import { whenNotBusy } from "./sqlite-busy";
import { checkpointsFor, OVERLONG_LOG } from "./sqlite-checkpoints";
import { takeTurns } from "./turns";

const MOST_STATEMENTS_KEPT = 200;
const READER_WAIT_MS = 10_000;

function explain(error: unknown, path: string): unknown {
  if (isUserError(error)) return error;
  const message = messageOf(error);
  if (/disk is full|disk I\/O error/.test(message)) {
    const advice = "Free some space and try again: nothing that was stored is lost.";
    return new UserError(`Cannot write to ${path}: ${message}. ${advice}`, "unavailable");
  }
  if (/not a database|malformed/.test(message)) {
    return new UserError(
      `${path} is damaged: ${message}. Move it away, and restore a backup.`,
      "unavailable",
    );
  }
  return error;
}

function open(path: string, timeout: number): Connection & { native: DatabaseSync } {
  const native = new DatabaseSync(path, { timeout });
  const statements = new Map<string, { statement: StatementSync; givesRows: boolean }>();
  const prepare = (text: string) => {
    if (statements.size >= MOST_STATEMENTS_KEPT) statements.clear();
    return statements.getOrInsertComputed(text, () => {
      const statement = native.prepare(text);
      return { statement, givesRows: statement.columns().length > 0 };
    });
  };
  const explained = async <Result>(work: () => Result) => {
    try {
      return work();
    } catch (error) {
      throw explain(error, path);
    }
  };
  return {
    query: (text, values) =>
      explained(() => {
        const { statement, givesRows } = prepare(text);
        const bound = values as SQLInputValue[];
        if (!givesRows) return { rows: [], changed: Number(statement.run(...bound).changes) };
        const rows = statement.all(...bound);
        return { rows, changed: rows.length };
      }),
    runScript: (script) => explained(() => void native.exec(script)),
    native,
  };
}

function create(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, "a", 0o600));
  } catch (error) {
    const advice = "Set OUTLAY_HOME to a folder that you can write to.";
    throw new UserError(
      `Cannot make a store at ${path} (${messageOf(error)}). ${advice}`,
      "unavailable",
    );
  }
}

export async function connectToSqlite(path: string): Promise<Database> {
  // Closing a second descriptor of an open store would drop this process's locks on it.
  if (!existsSync(path)) create(path);
  const writer = open(path, 0);
  // Foreign keys are off so that a migration which rebuilds a table deletes no child rows.
  await whenNotBusy(() =>
    writer.runScript(`
      PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = OFF;
      PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = ${OVERLONG_LOG}`),
  );
  const reader = open(path, READER_WAIT_MS);
  let snapshotReader: typeof reader | undefined;
  let prisma: ReturnType<typeof import("./sqlite-prisma").prismaOnSqlite> | undefined;
  const writeTurn = takeTurns();
  const snapshotTurn = takeTurns();
  const lock = () => whenNotBusy(() => writer.runScript("BEGIN IMMEDIATE"));
  const checkpoints = checkpointsFor(writer, path);

  return {
    dialect: "sqlite",
    query: reader.query,
    snapshot: (work) =>
      snapshotTurn(() => {
        const connection = snapshotReader ?? open(path, READER_WAIT_MS);
        snapshotReader = connection;
        return transact(connection, () => connection.runScript("BEGIN"), work);
      }),
    write: (work) =>
      writeTurn(async () => {
        const result = await transact(writer, lock, work);
        checkpoints.afterWrite();
        return result;
      }),
    writeEntities: (work) =>
      writeTurn(async () => {
        const entities = prisma ?? (await import("./sqlite-prisma")).prismaOnSqlite(writer.native);
        prisma = entities;
        return transact(writer, lock, () => work(entities, writer)).catch((error) => {
          throw explain(error, path);
        });
      }),
    close: () =>
      writeTurn(async () => {
        await checkpoints.stop();
        await prisma?.$disconnect();
        for (const connection of [reader, snapshotReader, writer]) connection?.native.close();
      }),
  };
}
