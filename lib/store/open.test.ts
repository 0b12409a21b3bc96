import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "./database/connect";
import { migrate, migrationsOf } from "./database/migrations";
import { openStore } from "./open";
import { scratchLocation } from "./scratch";
import { readSettings, writeUserSettings } from "./settings";
import { describeStores } from "./testing";
import { readValue, readVersion, writeValue } from "./values";

describeStores("a store", (open, dialect) => {
  test("lets writers take turns, also across connections and through Prisma", async () => {
    const first = await open();
    const second = await openStore(first.location);
    const count = async (sql) =>
      writeValue(sql, "count", String(Number((await readValue(sql, "count")) ?? 0) + 1));
    const writes = [first, second].flatMap((store) => [
      ...Array.from({ length: 10 }, () => store.write(({ sql }) => count(sql))),
      ...Array.from({ length: 10 }, () => store.writeEntities((_, sql) => count(sql))),
    ]);
    await Promise.all(writes);
    await second.close();
    expect(await readValue(first.sql, "count")).toBe("40");
    expect(await readVersion(first.sql)).toBe(40);
  });

  test("undoes all of a write that fails", async () => {
    const store = await open();
    const failing = store.writeEntities(async (entities, sql) => {
      await entities.roleOverride.create({ data: { thread: "a", role: "reviewer" } });
      await writeUserSettings(sql, { timeZone: "Asia/Tokyo" });
      throw new Error("no");
    });
    await expect(failing).rejects.toThrow("no");
    expect(await store.sql.selectFrom("RoleOverride").selectAll().execute()).toEqual([]);
    expect((await readSettings(store.sql)).timeZone).toBeUndefined();
  });

  test("shows a snapshot nothing that is written meanwhile", async () => {
    const store = await open();
    const seen = await store.snapshot(async (sql) => {
      await readVersion(sql);
      await store.write(({ sql: writing }) => writeValue(writing, "late", "yes"));
      return readValue(sql, "late");
    });
    expect(seen).toBeUndefined();
  });

  test("is migrated once when several open it at the same moment", async () => {
    const { location, remove } = await scratchLocation(dialect);
    const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(location)));
    for (const store of stores) {
      expect(await readVersion(store.sql)).toBe(0);
      await store.close();
    }
    await remove();
  });

  test("keeps nothing of a migration that fails, and refuses a newer release's", async () => {
    const { location, write } = await open();
    const database = await connect(location);
    const later = (script) => [...migrationsOf(dialect), { name: "9999", script, checksum: "1" }];
    const script = 'CREATE TABLE "Later" (id INTEGER);';
    await expect(migrate(database, later(`${script} nonsense`))).rejects.toThrow();
    await migrate(database, later(script));
    await database.close();
    await expect(openStore(location)).rejects.toThrow(/newer release/);
    await expect(write(async () => {})).rejects.toThrow(/newer release/);
  });

  test.runIf(dialect === "sqlite" && process.platform !== "win32")("is private", async () => {
    const { location } = await open();
    for (const suffix of ["", "-wal", "-shm"]) {
      expect(statSync(location + suffix).mode & 0o077).toBe(0);
    }
  });
});

test("a data folder that cannot be made is named, with what to do", async () => {
  const underFile = join(import.meta.filename, "outlay.db");
  await expect(openStore(underFile)).rejects.toThrow(/Cannot make a store at .* Set OUTLAY_HOME/);
});
