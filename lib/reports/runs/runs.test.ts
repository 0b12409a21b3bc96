import { expect, test } from "vitest";
import { writeLogs } from "@/demo/agent/logs";
import { controllerRun, SAMPLE_TASK } from "@/demo/agent/runs";
import { generateClaudeLogs, generateTangledLogs } from "@/demo/claude-code/generate";
import { ClaudeSession } from "@/demo/claude-code/session";
import { importGiven } from "@/ingest/import-given";
import { eventsFile, sampleEvents } from "@/ingest/sources/copilot/testing";
import { updateLedger } from "@/ingest/update-ledger";
import role from "@/lib/actions/runs/role";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { HOUR } from "@/lib/time/zone";
import report from "../spend/report";
import calls from "./calls";
import items from "./items";
import run from "./run";
import runs from "./runs";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const ids = ({ rows }) => rows.map(({ id }) => id);

describeStores("runs", (open) => {
  async function storeOf(files) {
    const store = await open();
    const receive = async (scratch) => writeLogs(scratch(), files) && [{ path: scratch() }];
    await importGiven(store, receive, { person: "engineer-1" });
    const ask = async (question, input = {}) =>
      question.run(await readContext(store), question.input.parse(input));
    return { store, ask };
  }

  test("the list agrees with the spend report under any filter, and pages through every run", async () => {
    const { ask } = await storeOf(generateClaudeLogs({ runs: 7 }).files);
    const filters = [
      {},
      { role: "reviewer" },
      { component: "search" },
      { part: "controller-briefs" },
      { since: "2026-06-11", tz: "Asia/Kathmandu" },
    ];
    for (const filter of filters) {
      const spend = await ask(report, { by: "run", ...filter });
      const list = await ask(runs, filter);
      expect(list.rows.length).toBeGreaterThan(0);
      expect(list.rows.map(({ id, tokens }) => [id, tokens])).toEqual(
        spend.rows.map(({ key, tokens }) => [key, tokens]),
      );
      expect(list.usd.total).toBeCloseTo(spend.total.usd, 8);
      expect(list.inputEquivalents.total).toBeCloseTo(spend.total.inputEquivalents, 3);
    }

    for (const sort of ["calls", "addedTokens", "peakContext"]) {
      const values = (await ask(runs, { sort })).rows.map((row) => row[sort]);
      expect(values).toEqual(values.toSorted((a, b) => b - a));
    }
    const oldestFirst = { sort: "endedAt", ascending: true };
    const all = await ask(runs, { ...oldestFirst, limit: 0 });
    const ends = all.rows.map(({ endedAt }) => endedAt);
    expect(ends).toEqual(ends.toSorted());
    const pages = [];
    for (const page of [1, 2, 99]) pages.push(await ask(runs, { ...oldestFirst, limit: 3, page }));
    expect(pages.flatMap(ids)).toEqual(ids(all));
    expect(pages[2]).toMatchObject({ page: 3, pages: 3, runs: 7 });
  });

  test("search takes words in any case and order, and an id may be cut short", async () => {
    const files = Object.entries({ "abc-1": "Über 100% retries", "abc-2": "Fees" }).flatMap(
      ([id, title], seed) => {
        const session = new ClaudeSession({ id, title, seed: seed + 1 });
        session.main.prompt("Go. ");
        session.main.call({ text: 20 });
        return session.files();
      },
    );
    const { ask } = await storeOf(files);
    expect(ids(await ask(runs, { search: "RETRIES  über settlement" }))).toEqual(["abc-1"]);
    expect(ids(await ask(runs, { search: "%" }))).toEqual(["abc-1"]);
    expect(await ask(runs, { search: "fees retries" })).toMatchObject({ runs: 0, rows: [] });
    await expect(ask(run, { run: "abc" })).rejects.toThrow("Several runs start with abc");
    await expect(ask(run, { run: "a_c" })).rejects.toThrow("There is no run a_c");
    await expect(ask(calls, { run: "abc-2", thread: "x" })).rejects.toThrow("has no thread x");
  });

  test("threads, parts, calls, workers and items each add up to their run's ledger", async () => {
    const { ask } = await storeOf([11, 23, 37].flatMap((seed) => generateTangledLogs(seed).files));
    const { rows } = await ask(report, { by: "run" });
    expect(rows.length).toBeGreaterThan(5);
    for (const { key, usd, tokens, calls: count } of rows) {
      const shown = await ask(run, { run: key });
      expect(shown.total).toMatchObject({ tokens, calls: count });
      const logged = shown.threads.filter((thread) => thread.logged);
      const main = await ask(calls, { run: key });
      const totals = [
        logged.map((thread) => thread.logged.usd),
        shown.parts.map((part) => part.usd),
        (await ask(items, { run: key, limit: 0 })).rows.map((item) => item.usd),
        [...main.rows, ...main.workers.map(({ cost }) => cost)].map((cost) => cost?.usd ?? 0),
      ];
      for (const amounts of totals) expect(sum(amounts)).toBeCloseTo(usd, 6);
      expect(shown.threads.length - logged.length).toBe(shown.gaps.missingWorkers);
      for (const row of main.rows) expect(sum(row.window)).toBe(row.context);
    }
  });

  test("a thread's calls say what it cost outside them", async () => {
    const { ask } = await storeOf([eventsFile(...sampleEvents(false))]);
    const [{ id }] = (await ask(runs)).rows;
    const [main] = (await ask(run, { run: id })).threads;
    const result = await ask(calls, { run: id });
    const inRows = sum(result.rows.map(({ usd }) => usd));
    expect(inRows).toBeLessThan(main.logged.usd);
    expect(inRows + result.outsideWindow.usd).toBeCloseTo(main.logged.usd, 9);
    expect(calls.table(result).notes).toEqual([expect.stringContaining("outside these rows")]);
  });

  test("marks a cache loss after an idle gap, and none at a compaction", async () => {
    const { main } = new ClaudeSession({ id: "idle" });
    main.prompt("Go. ", 90_000);
    main.call({ text: 20 });
    main.clock += 2 * HOUR;
    main.call({ text: 20 });
    main.compact(true);
    main.call({ text: 20 });
    const { ask } = await storeOf([{ path: "idle.jsonl", text: main.transcript.text() }]);
    const { rows } = await ask(calls, { run: "idle" });
    expect(rows.map(({ cacheLoss, reset }) => [cacheLoss, reset])).toEqual([
      [false, undefined],
      [true, undefined],
      [false, "forced-compaction"],
    ]);
    const came = await ask(items, { run: "idle", calls: "3" });
    expect(came.rows.map(({ component }) => component)).toContain("summary");
    expect(came.rows.every(({ firstCall }) => firstCall === 3)).toBe(true);
  });

  test("an override moves spend and rounds, and can be taken back", async () => {
    const session = new ClaudeSession();
    controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 3] });
    const { store, ask } = await storeOf(session.files());
    const before = await ask(run, { run: session.id.slice(0, 6) });
    expect(before.increments.map(({ rounds }) => rounds)).toEqual([1, 3]);
    expect(before.reviews).toEqual({
      reviewersPerImplementer: 2,
      reviewsDemandingChanges: 0.5,
      roundsDemandingChanges: 0.5,
      roundsPerIncrement: 2,
    });

    const fixer = before.threads.find((thread) => thread.role === "remediator");
    async function override(given) {
      await ask(role, { run: session.id, thread: fixer.id.split("/")[1], role: given });
      await updateLedger(store);
      return ask(run, { run: session.id });
    }
    const after = await override("planner");
    expect(after.threads.find(({ id }) => id === fixer.id)).toMatchObject({
      role: "planner",
      decidedBy: "override",
    });
    expect(after.increments.map(({ rounds }) => rounds)).toEqual([1, 2]);
    expect((await ask(report, { role: "planner" })).total.tokens).toEqual(fixer.logged.tokens);
    expect(await override("auto")).toEqual(before);
  });
});
