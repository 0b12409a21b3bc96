import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connectToSqlite } from "./sqlite";

const MEGABYTE = 2 ** 20;

async function scratchDatabase() {
  const folder = mkdtempSync(join(tmpdir(), "outlay-checkpoints-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "store.db");
  const database = await connectToSqlite(path);
  await database.write((connection) => connection.runScript("CREATE TABLE bulk (bytes)"));
  const add = (megabytes) =>
    database.write((connection) =>
      connection.query("INSERT INTO bulk VALUES (zeroblob(?))", [megabytes * MEGABYTE]),
    );
  return { path, database, add };
}

test("a long log reaches the file after the write has returned", async () => {
  const { path, database, add } = await scratchDatabase();
  await add(20);
  expect(statSync(path).size).toBeLessThan(MEGABYTE);
  await expect.poll(() => statSync(path).size, { timeout: 20_000 }).toBeGreaterThan(20 * MEGABYTE);
  await database.close();
});

test("closing during a checkpoint leaves one whole file", async () => {
  const { path, database, add } = await scratchDatabase();
  for (let write = 0; write < 10; write++) await add(10);
  await database.close();
  expect(existsSync(`${path}-wal`)).toBe(false);

  const reopened = await connectToSqlite(path);
  const { rows } = await reopened.query("SELECT sum(length(bytes)) AS bytes FROM bulk", []);
  await reopened.close();
  expect(rows).toEqual([{ bytes: 100 * MEGABYTE }]);
});
