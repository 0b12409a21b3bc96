import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { pack } from "tar-stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { writeLogs } from "@/demo/agent/logs";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import doctor from "@/lib/reports/imports/doctor";
import { readContext } from "@/lib/store/context";
import { deleteSessions } from "@/lib/store/delete-sessions";
import { countSkippedLines } from "@/lib/store/log-files";
import { sumSpend } from "@/lib/store/spend";
import { describeStores } from "@/lib/store/testing";
import { agentFolders } from "./files/find";
import { followLogs } from "./follow";
import { importLogs } from "./import-logs";
import { answer, session, writeDatabase } from "./sources/opencode/testing";
import { importUpload } from "./upload";

const { files, billed } = generateClaudeLogs({ runs: 2 });
let home;

beforeEach(() => {
  home = realpathSync(mkdtempSync(join(tmpdir(), "outlay-test-")));
  vi.stubEnv("HOME", home);
  vi.stubEnv("USERPROFILE", home);
  for (const name of Object.keys(process.env)) {
    if (/^(?:XDG|CLAUDE|CODEX|OPENCODE|GEMINI|COPILOT|PI)_|APPDATA$/.test(name))
      vi.stubEnv(name, undefined);
  }
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

async function callsBy(store, dimension = "source") {
  const rows = await sumSpend(store.sql, [dimension], { zone: "UTC" });
  return Object.fromEntries(rows.map((row) => [row[dimension], row.calls]));
}

function tarOf(entries) {
  const tar = pack();
  for (const { path, text } of entries) tar.entry({ name: path }, text);
  tar.finalize();
  return buffer(tar);
}

const zipOf = (entries) =>
  zipSync(Object.fromEntries(entries.map(({ path, text }) => [path, strToU8(text)])));
const upload = (store, bytes, options) =>
  importUpload(store, Readable.from([Buffer.from(bytes)]), options);
const ALL = { "claude-code": billed.calls };

describeStores("an import", (open) => {
  test("finds the agent's folder, skips what is unchanged, and outlives the logs", async () => {
    const store = await open();
    writeLogs(join(home, ".claude"), files);
    const first = await importLogs(store);
    expect(first.calls).toEqual({ added: billed.calls, known: 0 });
    expect((await importLogs(store)).files).toEqual({
      read: 0,
      unchanged: first.files.read,
      skipped: 0,
    });
    rmSync(join(home, ".claude"), { recursive: true });
    await importLogs(store);
    expect(await callsBy(store)).toEqual(ALL);
  });

  test("reads archives by content, and says what was already there", async () => {
    const store = await open();
    expect((await upload(store, zipOf(files))).calls).toEqual({ added: billed.calls, known: 0 });
    const again = await upload(store, gzipSync(await tarOf(files)));
    expect(again.calls).toEqual({ added: 0, known: billed.calls });
    expect(await callsBy(store)).toEqual(ALL);
  });

  test("names a bad line and a bad file, and takes the rest", async () => {
    const store = await open();
    const [main] = writeLogs(home, [...files, { path: "notes.jsonl", text: '{"milk":1}\n' }]);
    appendFileSync(main, "{torn\n");
    const { problems, skippedLines } = await importLogs(store, {
      paths: [home, join(home, "gone")],
    });
    expect(skippedLines).toBe(1);
    expect(problems.map(({ reason }) => reason).sort()).toEqual([
      expect.stringMatching(/^line \d+: not valid JSON$/),
      "no such file or folder",
      "not a log of any agent that Outlay reads",
    ]);
    expect(await callsBy(store)).toEqual(ALL);
  });

  test("is refused, every time, when nothing can be read", async () => {
    const store = await open();
    const path = join(home, "list.jsonl");
    writeFileSync(path, '{"milk":1}\n');
    for (const _ of [1, 2])
      await expect(importLogs(store, { paths: [path] })).rejects.toThrow("list.jsonl");
    await expect(upload(store, zipOf([{ path: "a.png", text: "x" }]))).rejects.toThrow(
      "holds no logs",
    );
  });

  test("keeps what precedes the damage in a cut archive, and says so", async () => {
    const store = await open();
    const archive = gzipSync(await tarOf(files));
    const summary = await upload(store, archive.subarray(0, archive.length * 0.9), {
      name: "cut.tgz",
    });
    expect(summary.problems[0]).toMatchObject({
      path: "cut.tgz",
      reason: expect.stringContaining("whole"),
    });
    expect(summary.calls.added).toBeGreaterThan(0);
  });

  test("refuses an upload or an archive past its limit, by name", async () => {
    const store = await open();
    await expect(upload(store, "", { size: 2 ** 32 + 1 })).rejects.toThrow("4 GiB");
    const tar = pack();
    tar
      .entry({ name: "huge.jsonl", size: 33 * 2 ** 30 })
      .on("error", () => {})
      .write("{}");
    const [header] = await Readable.from(tar).take(1).toArray();
    await expect(upload(store, Buffer.concat([header, Buffer.alloc(1024)]))).rejects.toThrow(
      "32 GiB",
    );
    expect(await callsBy(store)).toEqual({});
  });

  test.each(["found", "named"])(
    "a %s log stays with its person as it grows and gains workers",
    async (how) => {
      const store = await open();
      const paths = how === "named" ? [join(home, ".claude")] : [];
      const mains = files.filter(({ path }) => !path.includes("subagents"));
      const starts = mains.map(({ path, text }) => ({
        path,
        text: text.slice(0, text.indexOf("\n", text.length / 2) + 1),
      }));
      writeLogs(join(home, ".claude"), starts);
      const { calls } = await importLogs(store, { paths, person: "first" });
      expect(calls.added).toBeLessThan(billed.calls);
      writeLogs(join(home, ".claude"), files);
      await importLogs(store, { paths });
      expect(await callsBy(store, "person")).toEqual({ first: billed.calls });
    },
  );

  test("an upload that is named for another person's log is still the sender's", async () => {
    const store = await open();
    const [own, sent] = files.filter(({ path }) => !path.includes("subagents"));
    const name = join(home, "log.jsonl");
    writeFileSync(name, own.text);
    await importLogs(store, { paths: [name], person: "first" });
    const { calls } = await upload(store, sent.text, { name, person: "second" });
    expect(await callsBy(store, "person")).toHaveProperty("second", calls.added);
  });

  test.each(["shop", "secret"])(
    "a database that grows brings back no deleted project: %s",
    async (project) => {
      const store = await open();
      const folder = join(home, ".local/share/opencode");
      mkdirSync(folder, { recursive: true });
      const work = (second, name) => {
        const added = session(`ses_${second}`, second, [answer(second, 100)], {
          directory: `/srv/${name}`,
        });
        writeDatabase(join(folder, "opencode.db"), 1, [added]).close();
      };
      work(1, "shop");
      work(2, "secret");
      await importLogs(store, { person: "first" });
      await store.write((transaction) => deleteSessions(transaction, { project }));
      work(3, "later");
      await importLogs(store);
      expect(await callsBy(store, "project")).not.toHaveProperty(project);
      expect(await callsBy(store, "person")).toEqual({ first: 2 });

      await store.write((transaction) => deleteSessions(transaction, { person: "first" }));
      await importLogs(store, { paths: [folder], person: "second" });
      expect(await callsBy(store, "person")).toEqual({ second: 3 });
    },
  );

  test("counts a moved log's unreadable lines once", async () => {
    const store = await open();
    const logs = files.filter(({ path }) => !path.includes("subagents"));
    const torn = logs.map(({ path, text }) => ({ path, text: `{"torn\n${text}` }));
    for (const folder of ["before", "after"]) {
      writeLogs(join(home, folder), torn);
      await importLogs(store, { paths: [join(home, folder)] });
      expect(await countSkippedLines(store.sql)).toBe(logs.length);
    }
  });

  test("counts a call for the first person who sent it", async () => {
    const store = await open();
    await upload(store, zipOf(files), { person: "first" });
    await upload(store, zipOf(files), { person: "second" });
    expect(await callsBy(store, "person")).toEqual({ first: billed.calls });
  });

  test("follows logs as they are written", async () => {
    const store = await open();
    const halves = files.map(({ path, text }) => ({
      path,
      text: path.endsWith(".jsonl") ? text.slice(0, text.length / 2) : text,
    }));
    writeLogs(join(home, ".claude"), halves);
    const stop = followLogs(store);
    await expect.poll(() => callsBy(store), { timeout: 60_000 }).toHaveProperty("claude-code");
    writeLogs(join(home, ".claude"), files);
    await expect.poll(() => callsBy(store), { timeout: 60_000 }).toEqual(ALL);
    await stop();
  });
});

describeStores("a changed format", (open) => {
  test.each([
    ["recognised", '{"parentUuid":null,"type":"assistant","message":{"spent":5}}\n', 1],
    ["no longer recognised", '{"kind":"turn"}\n', 0],
  ])("is warned of when the newest logs are %s, and hold no calls", async (_, text, atImport) => {
    const store = await open();
    const warnings = async () =>
      (await doctor.run({ ...(await readContext(store)), agentFolders }, {})).warnings;
    for (const path of writeLogs(join(home, ".claude"), files)) utimesSync(path, 1e9, 1e9);
    await importLogs(store);
    expect(await warnings()).toEqual([]);
    writeLogs(
      join(home, ".claude"),
      Array.from({ length: 10 }, (_, index) => ({ path: `projects/p/${index}.jsonl`, text })),
    );
    expect((await importLogs(store)).warnings).toHaveLength(atImport);
    expect(await warnings()).toEqual([expect.stringContaining("format may have changed")]);
  });
});
