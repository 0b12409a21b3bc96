import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { seededRandom } from "../lib/stats/random";
import { expect, test } from "./support/fixtures";

// Large enough to be read in worker threads and stored in several transactions.
const { files, billed } = generateClaudeLogs({ runs: 300 });

async function expectExact(machine) {
  const { total } = await machine.json("report", "--by", "component");
  expect({ calls: total.calls, tokens: total.tokens }).toEqual(billed);
  expect((await machine.json("doctor")).store).toMatchObject({
    consistent: true,
    staleSessions: 0,
  });
}

test("imports and rebuilds killed at any moment lose and double nothing", async ({ machine }) => {
  writeLogs(join(machine.home, ".claude"), files);
  const random = seededRandom(7);
  for (const words of [["ingest"], ["doctor", "--rebuild"]]) {
    // Each try lives a little longer, until one gets to its end.
    for (let life = 100; ; life *= 1.1 + 0.3 * random()) {
      const command = machine.start(...words);
      await Promise.race([sleep(life), command.ended]);
      const { code, stderr } = await command.stop("SIGKILL");
      expect(stderr).toBe("");
      if (code === 0) break;
    }
    await expectExact(machine);
  }
});

test("two imports and an upload beside a running server give the exact ledger", async ({
  outlay,
}) => {
  const folders = ["one", "two"].map((name) => join(outlay.home, name));
  for (const folder of folders) writeLogs(folder, files);
  const [uploaded, ...imports] = await Promise.all([
    fetch(`${outlay.url}/api/ingest`, { method: "POST", body: files[0].text }),
    ...folders.map((folder) => outlay.json("ingest", folder)),
  ]);
  const summaries = [await uploaded.json(), ...imports];
  expect(summaries.reduce((sum, { calls }) => sum + calls.added, 0)).toBe(billed.calls);
  await expectExact(outlay);
  const served = await (await fetch(`${outlay.url}/api/report`)).json();
  expect(served.total.tokens).toEqual(billed.tokens);
});
