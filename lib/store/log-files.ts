import { inChunks } from "./lists";
import type { Sql, Tables, Transaction } from "./store";

export type LogFile = Tables["LogFile"];

const REPLACED = [
  "stamp",
  "source",
  "session",
  "cursor",
  "calls",
  "skippedLines",
  "problem",
  "changedAt",
];
const REPLACE_ROW = `ON CONFLICT ("path") DO UPDATE SET ${REPLACED.map(
  (column) => `"${column}" = excluded."${column}"`,
)}`;

/** By path, the stamp of every file that has been read. */
export async function readStamps(sql: Sql): Promise<Map<string, string>> {
  const rows = await sql.selectFrom("LogFile").select(["path", "stamp"]).execute();
  return new Map(rows.map(({ path, stamp }) => [path, stamp]));
}

export async function readLogFiles(sql: Sql, paths: readonly string[]) {
  const files = new Map<string, LogFile>();
  for (const chunk of inChunks(paths)) {
    const rows = await sql.selectFrom("LogFile").selectAll().where("path", "in", chunk).execute();
    for (const row of rows) files.set(row.path, row);
  }
  return files;
}

/** By path, the person for whom each of these files was imported. */
export async function readOwners(sql: Sql, paths: readonly string[]): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  for (const chunk of inChunks(paths)) {
    const rows = await sql
      .selectFrom("LogFile")
      .innerJoin("Session", "Session.id", "LogFile.session")
      .select(["path", "person"])
      .where("path", "in", chunk)
      .execute();
    for (const { path, person } of rows) owners.set(path, person);
  }
  return owners;
}

export function writeLogFiles(transaction: Transaction, files: readonly LogFile[]): Promise<void> {
  const lastOfEach = new Map(files.map((file) => [file.path, file]));
  return transaction.insertRows("LogFile", [...lastOfEach.values()], REPLACE_ROW);
}

/** A log that was moved or copied has a row for each path, and its lines count once. */
export async function countSkippedLines(sql: Sql): Promise<number> {
  const logs = sql
    .selectFrom("LogFile")
    .select(["session", "problem", "skippedLines"])
    .select((log) => log.case().when("session", "is", null).then(log.ref("path")).end().as("path"))
    .distinct()
    .where("skippedLines", ">", 0);
  const row = await sql
    .selectFrom(logs.as("logs"))
    .select(({ fn }) => fn.sum<number | null>("skippedLines").as("lines"))
    .executeTakeFirst();
  return row?.lines ?? 0;
}
