import { spawn } from "node:child_process";
import { once } from "node:events";
import { sql as raw } from "kysely";
import { expect, test } from "vitest";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { importGenerated } from "@/demo/import-generated";
import { countCalls } from "./health";
import { openStore } from "./open";
import { describeStores } from "./testing";
import { readValue, writeValue } from "./values";

/** A later release whose migration has dropped a table, and hangs before it can finish. */
const HANGING_MIGRATION = `
  import { connect } from "@/lib/store/database/connect";
  import { migrate, migrationsOf } from "@/lib/store/database/migrations";
  const database = await connect(process.env.LOCATION);
  const script = 'DROP TABLE "Value"';
  const hanging = (connection) => ({
    ...connection,
    async runScript(text) {
      await connection.runScript(text);
      if (text !== script) return;
      console.log("dropped");
      await new Promise(() => setInterval(() => {}, 1000));
    },
  });
  const write = (work) => database.write((connection) => work(hanging(connection)));
  const known = [...migrationsOf(database.dialect), { name: "9999", script, checksum: "" }];
  await migrate({ ...database, write }, known);`;

describeStores("after a fault", (open, dialect) => {
  test("a migration that was killed has changed nothing, and holds no lock", async () => {
    const store = await open();
    await store.write(({ sql }) => writeValue(sql, "kept", "yes"));
    const child = spawn(
      process.execPath,
      ["--import", "tsx", "--input-type", "module", "--eval", HANGING_MIGRATION],
      {
        env: { ...process.env, LOCATION: store.location },
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    await once(child.stdout, "data");
    child.kill("SIGKILL");
    await once(child, "close");

    const reopened = await openStore(store.location);
    expect(await reopened.write(({ sql }) => readValue(sql, "kept"))).toBe("yes");
    await reopened.close();
  });

  test.runIf(dialect === "sqlite")(
    "a full disk is named, and the next import is exact",
    async () => {
      const store = await open();
      const limitPages = (pages) =>
        store.write(({ sql }) => raw.raw(`pragma max_page_count = ${pages}`).execute(sql));
      const logs = generateClaudeLogs({ runs: 3 });
      await limitPages(1);
      await expect(importGenerated(store, logs, "ann")).rejects.toThrow(
        /disk is full. Free some space/,
      );
      const large = { data: { name: "large", value: "x".repeat(2 ** 20) } };
      await expect(store.writeEntities((entities) => entities.value.create(large))).rejects.toThrow(
        /Free some space/,
      );

      await limitPages(1_000_000);
      await importGenerated(store, logs, "ann");
      expect(await countCalls(store.sql)).toBe(logs.billed.calls);
    },
  );
});
