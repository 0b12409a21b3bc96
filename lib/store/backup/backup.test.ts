import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql as raw } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { importGenerated } from "@/demo/import-generated";
import { lastMigration, migrationsFolder } from "../database/migrations";
import { openStore } from "../open";
import { scratchLocation, testedDialects } from "../scratch";
import { cookieSecret } from "../team/cookie-secret";
import { describeStores } from "../testing";
import { restoreBackup } from "./restore";
import { tablesAt } from "./tables";
import { writeBackup } from "./write";

const schemaFile = join(migrationsFolder(), lastMigration(), "schema.prisma");

async function backupOf(store) {
  const file = new PassThrough();
  return (await Promise.all([buffer(file), writeBackup(store, file, 0)]))[0];
}

const restore = ({ location }, bytes, replace = false) =>
  restoreBackup(location, Readable.from([bytes]), { replace, who: "test" });

/** But for the restore's own entry in the audit log, and the versions that it advances. */
async function contentsOf({ sql }) {
  const contents = {};
  for (const { name } of tablesAt()) {
    const rows = await sql.selectFrom(name).selectAll().execute();
    contents[name] = rows
      .map((row) => JSON.stringify(row))
      .filter((row) => !/Restore a backup|"(inputsV|v)ersion"/.test(row))
      .sort();
  }
  return contents;
}

/** Forty rows are several pages. Text keys differ in case and accent, which databases order differently. */
async function fillEveryTable(store) {
  const schema = readFileSync(schemaFile, "utf8");
  for (const { name, columns } of tablesAt()) {
    const model = schema.slice(schema.indexOf(`model ${name} {`));
    const cellAt = (column, row) => {
      const [, type, mayBeNull] = new RegExp(`^ +${column} +(\\w+)(\\?)?`, "m").exec(model);
      if (mayBeNull && row % 3 === 0) return null;
      return {
        String: `${"aBé_'😀".at(row % 5)}"\n${row}`,
        Int: row,
        BigInt: 2 ** 52 + row,
        Float: row / 7,
      }[type];
    };
    const rows = Array.from({ length: 40 }, (_, row) =>
      Object.fromEntries(columns.map((column) => [column, cellAt(column, row)])),
    );
    await store.write(({ insertRows }) => insertRows(name, rows));
  }
}

test("the schema uses nothing that a backup would miss", () => {
  expect(readFileSync(schemaFile, "utf8")).not.toMatch(/@relation|@map|autoincrement|^enum /m);
  expect(tablesAt().filter(({ key }) => key.length === 0)).toEqual([]);
});

describeStores("a backup", (open) => {
  test.each(testedDialects())("restores every row of every table into %s", async (dialect) => {
    const source = await open();
    await fillEveryTable(source);
    const { location, remove } = await scratchLocation(dialect);
    await restore({ location }, await backupOf(source));
    const restored = await openStore(location);
    onTestFinished(() => restored.close().then(remove));
    expect(await contentsOf(restored)).toEqual(await contentsOf(source));
  });

  test("holds no key that signs cookies", async () => {
    const store = await open();
    const secret = await cookieSecret(store);
    expect(gunzipSync(await backupOf(store)).toString()).not.toContain(secret);
  });

  test("replaces data only when told to, and only if it is whole", async () => {
    const [source, target] = [await open(), await open()];
    await importGenerated(source, generateClaudeLogs({ runs: 2 }), "ann");
    await importGenerated(target, generateClaudeLogs({ runs: 1, seed: 2 }), "bob");
    await target.write(({ sql }) => raw`create table "Theirs" (id integer)`.execute(sql));
    const before = await contentsOf(target);
    const bytes = await backupOf(source);
    const text = gunzipSync(bytes).toString();

    await expect(restore(target, bytes)).rejects.toThrow("--replace");
    for (const [bad, reason] of [
      [Buffer.from("not a backup"), "not a file that"],
      [Buffer.alloc(0), "not a file that"],
      [bytes.subarray(0, -20), "damaged"],
      [gzipSync(text.slice(0, text.indexOf('{"end"'))), "cut short"],
      [gzipSync(text.replace('"table":"Session"', '"table":"Theirs"')), "damaged"],
      [gzipSync(text.replace(lastMigration(), "9999_later")), "newer release"],
    ]) {
      await expect(restore(target, bad, true)).rejects.toThrow(reason);
    }
    expect(await contentsOf(target)).toEqual(before);

    await restore(target, bytes, true);
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
    expect(await target.sql.selectFrom("Theirs").selectAll().execute()).toEqual([]);
  });

  test("restores into a later release, through its migrations", async () => {
    const source = await open();
    await source.write(({ insertRows }) =>
      insertRows("RoleOverride", [{ thread: "a", role: "planner" }]),
    );
    const bytes = await backupOf(source);

    const root = mkdtempSync(join(tmpdir(), "outlay-later-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    cpSync(migrationsFolder(), join(root, "prisma/migrations"), { recursive: true });
    const later = join(root, "prisma/migrations/9999_later");
    mkdirSync(later);
    cpSync(schemaFile, join(later, "schema.prisma"));
    writeFileSync(
      join(later, `${source.dialect}.sql`),
      `UPDATE "RoleOverride" SET role = role || '!'`,
    );
    vi.stubEnv("OUTLAY_ROOT", root);
    onTestFinished(() => vi.unstubAllEnvs());

    const target = await open();
    await restore(target, bytes);
    expect(await target.sql.selectFrom("RoleOverride").select("role").execute()).toEqual([
      { role: "planner!" },
    ]);
  });
});
