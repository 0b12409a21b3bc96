import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { generateClaudeLogs, generateTangledLogs } from "@/demo/claude-code/generate";
import { importGenerated } from "@/demo/import-generated";
import { outgoing } from "@/ingest/push/outgoing";
import { sendBatches } from "@/ingest/push/send";
import { UserError } from "@/lib/errors/user-error";
import { tablesAt } from "@/lib/store/backup/tables";
import { describeStores } from "@/lib/store/testing";
import { testTeam } from "../testing";

const NOTHING_HELD = { held: [], deleted: [] };
const fees = generateTangledLogs(3);
const secret = generateClaudeLogs({ runs: 1, seed: 9, folder: "/work/Secret-plan" });

describeStores("pushing", (open) => {
  async function linesOf(logs, { exclude = [], holdings = NOTHING_HELD } = {}) {
    const laptop = await open();
    for (const each of logs) await importGenerated(laptop, each, "me");
    await importGenerated(laptop, generateTangledLogs(77), "a colleague");
    const lines = [];
    for await (const line of outgoing(laptop, "me", holdings).batches(exclude)) lines.push(line);
    return lines;
  }

  async function server() {
    const store = await open();
    const team = await testTeam(store);
    const { ask, admin, join, tokenOf } = team;
    return {
      ...team,
      store,
      ann: await tokenOf(await join("ann", "member")),
      push: (token, lines) => ask("POST push", token, gzipSync(lines.join("\n"))),
      async callsBy(by) {
        const { rows } = (await ask(`GET report?by=${by}`, admin)).body;
        return Object.fromEntries(rows.map(({ key, calls }) => [key, calls]));
      },
    };
  }

  test("counts a run once, however it is split, ordered and repeated", async () => {
    const { ask, admin, ann, push } = await server();
    const lines = await linesOf([fees]);
    for (const line of lines.toReversed()) await push(ann, [line]);
    expect((await push(ann, lines)).body).toMatchObject({ added: 0, foreign: 0 });
    expect((await ask("GET report", admin)).body.total).toMatchObject(fees.billed);
    expect(await linesOf([fees], { holdings: (await ask("GET push", ann)).body })).toEqual([]);
  });

  test("counts a call for whoever sent it first, and lets nobody change it", async () => {
    const { ask, admin, ann, join, tokenOf, push, callsBy } = await server();
    const lines = await linesOf([secret]);
    await push(ann, lines);
    const before = (await ask("GET report?person=ann", admin)).body;
    const bob = await join("bob", "member");
    const inflated = lines.map((line) => line.replaceAll('"output":', '"output":9'));
    expect((await push(await tokenOf(bob), inflated)).body).toMatchObject({
      added: 0,
      foreign: secret.billed.calls,
    });
    expect((await ask("GET report", admin)).body.total).toEqual(before.total);
    expect((await ask("GET team/list", admin)).body.foreignCalls).toEqual([
      { person: "bob", calls: secret.billed.calls },
    ]);
    expect((await ask("POST ingest?person=ann", bob, secret.files[0].text)).status).toBe(403);

    await ask("POST delete", admin, { person: "ann", confirm: true });
    expect(await callsBy("person")).toEqual({ bob: secret.billed.calls });

    await ask("POST ingest?name=diary.txt", bob, "not a log");
    expect((await ask("GET doctor", admin)).text).toContain("diary.txt");
    await ask("POST delete", admin, { person: "bob", confirm: true });
    expect((await ask("GET doctor", admin)).text).not.toContain("diary.txt");
  });

  test("refuses a bad push whole, with the reason", async () => {
    const { ask, ann, push } = await server();
    const lines = await linesOf([secret]);
    const good = lines.find((line) => line.includes('"kind":"call"'));
    for (const [bad, reason] of [
      ["{", "line 2: it is not JSON"],
      ["null", "line 2"],
      [good.replace('"version":1', '"version":2'), "Upgrade the server"],
      [good.replace('"output":', '"output":-1'), "tokens.output"],
      [good.replace('"setup":0', '"setup":99'), "names a setup"],
      [good.replace('"model":"', '"model":"\\u0000'), "no NUL"],
      [good.replace('"project":"', '"project":"\\ud800'), "surrogate"],
      [good.replace('"project":"', `"project":"${"é".repeat(301)}`), "at most 600 bytes"],
      [good.replace('"tool":"', '"tool":"\\ud800'), "a tool's name"],
      [good.replace('"characters":', '"text":"a prompt","characters":'), '"text"'],
    ]) {
      expect(await push(ann, [good, bad])).toMatchObject({
        status: 400,
        body: { error: expect.stringContaining(reason) },
      });
    }
    expect((await ask("POST push", ann, gzipSync(good).subarray(0, -9))).body.error).toContain(
      "cut short",
    );
    expect((await ask("POST push", ann, Buffer.alloc(9 * 2 ** 20))).status).toBe(413);
    expect((await push(ann, [good, " ".repeat(33 * 2 ** 20)])).status).toBe(413);
    expect((await ask("GET push", ann)).body.held).toEqual([]);
  });

  test("leaves out a project by name or wildcard, in any case", async () => {
    const withoutIt = await linesOf([fees]);
    for (const name of ["secret-PLAN", "secret*"]) {
      expect(await linesOf([fees, secret], { exclude: [name] })).toEqual(withoutIt);
    }
  });

  test("does not bring back what was deleted", async () => {
    const { ask, admin, ann, push, callsBy, store } = await server();
    const lines = await linesOf([fees, secret]);
    await push(ann, lines);
    const project = "Secret-plan";
    expect((await ask("POST delete", admin, { project: "Secret" })).status).toBe(404);
    expect((await ask("POST delete", admin, { project })).body).toEqual({
      deleted: false,
      runs: 1,
    });
    expect(await callsBy("project")).toHaveProperty(project);
    await ask("POST delete", admin, { project, confirm: true });

    expect(await linesOf([fees, secret], { holdings: (await ask("GET push", ann)).body })).toEqual(
      [],
    );
    await push(ann, lines);
    expect(await callsBy("person")).toEqual({ ann: fees.billed.calls });
    const { session } = JSON.parse(lines.at(-1));
    for (const { name } of tablesAt().filter((table) => table.name !== "AuditEntry")) {
      const text = JSON.stringify(await store.sql.selectFrom(name).selectAll().execute());
      expect(text, name).not.toMatch(new RegExp(`${project}|${session}`));
    }
  });
});

test("a batch that the server refuses does not hold back the others", async () => {
  const lines = ["a", "b", "bad", "c", "d"].map((session) => JSON.stringify({ session }));
  const sent = await sendBatches(lines, async (some) => {
    if (some.includes(lines[2])) throw new UserError("no");
    return { added: some.length, known: 0, foreign: 0 };
  });
  expect(sent).toEqual({
    batches: 4,
    calls: { added: 4, known: 0, foreign: 0 },
    refusals: ["Session bad: no"],
  });
});
