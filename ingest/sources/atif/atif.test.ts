import { expect, test } from "vitest";
import { writeLogs } from "@/demo/agent/logs";
import { readLogFile } from "../read-file";
import { derived, documentFile, readLogs, scratchFolder } from "../testing";
import { answer, dispatching, SAMPLE, trajectory, WORKER } from "./testing";

const read = (document) => readLogs(documentFile("trajectory.json", document));

test("a worker inside the document, and a compaction", () => {
  const { billed, roles, ledgers } = read(SAMPLE);
  expect([billed.calls, roles, ledgers[0].compactions]).toEqual([3, [["solo", "reviewer"]], 1]);
});

test.each([
  [{ trajectory_path: "workers/one.json" }, 1],
  [{ trajectory_id: "worker", session_id: "run" }, 1],
  [{ trajectory_path: "../run/workers/one.json" }, 2],
])("a worker in another file is referred to by %j", (reference, runs) => {
  const main = documentFile("run/main.json", trajectory("main", [dispatching(reference)]));
  const { roles, billed } = readLogs(documentFile("run/workers/one.json", WORKER), main);
  expect([roles.length, billed.calls]).toEqual([runs, 2]);
});

test("copied context is not billed, and an aggregate counts its calls", () => {
  const { billed, components } = read(
    trajectory("a", [answer(100, { is_copied_context: true }), answer(900, { llm_call_count: 3 })]),
  );
  expect([billed.calls, billed.tokens.input, components.unexplained]).toEqual([3, 900, 910]);
});

test("the prompt includes what the cache read and wrote", () => {
  const metrics = {
    prompt_tokens: 1000,
    cached_tokens: 600,
    extra: { cache_creation_input_tokens: 300 },
  };
  expect(read(trajectory("a", [answer(0, { metrics })])).billed.tokens).toMatchObject({
    input: 100,
    cacheRead: 600,
    cacheWrite5m: 300,
  });
});

test("final metrics count only when no step has any", () => {
  const final_metrics = { total_prompt_tokens: 700 };
  const inputOf = (step) => read(trajectory("a", [step], { final_metrics })).billed.tokens.input;
  expect([inputOf(answer(100)), inputOf({ source: "agent" })]).toEqual([100, 700]);
});

test("a time without a zone is UTC, and with no time the file's own holds", () => {
  const timeOf = (timestamp) => read(trajectory("a", [answer(100, { timestamp })])).calls[0].at;
  expect(timeOf("2026-06-10T09:00:00.5")).toBe(Date.UTC(2026, 5, 10, 9) + 500);
  expect(Math.abs(timeOf(undefined) - Date.now())).toBeLessThan(600_000);
});

test("a trajectory takes no time from the one that its file held before", () => {
  const folder = scratchFolder();
  const final_metrics = { total_prompt_tokens: 700 };
  const days = ["2026-06-10T09:00:00Z", "2026-05-01T09:00:00Z"];
  const batches = [];
  let cursor = null;
  for (const timestamp of days) {
    const document = trajectory(timestamp, [{ source: "user", message: "Go.", timestamp }], {
      final_metrics,
    });
    const [path] = writeLogs(folder, [documentFile("trajectory.json", document)]);
    cursor = readLogFile(path, cursor, (batch) => batches.push(batch)).cursor;
  }
  expect(
    derived(batches)
      .calls.map(({ at }) => at)
      .sort(),
  ).toEqual(days.map(Date.parse).sort());
});
