import { expect, test } from "vitest";
import { readLogs } from "../testing";
import { answer, entry, sampleEntries, sessionFile } from "./testing";

const withoutIds = (entries) => entries.map(({ id, parentId, ...rest }) => rest);

test("every branch is billed, and the window follows the path to the root", () => {
  const { billed, threads, components } = readLogs(sessionFile("a", sampleEntries()));
  expect(billed).toMatchObject({ calls: 5, tokens: { input: 5121 } });
  expect(threads[0].steps.map(({ reset }) => reset)).toEqual([
    undefined,
    undefined,
    "rewind",
    "compaction",
  ]);
  expect(components.search).toBe(200);
});

test("version 1 is linear, and is the same calls once Pi has added ids", () => {
  const entries = sampleEntries().slice(0, 5);
  const old = sessionFile("a", withoutIds(entries));
  expect(readLogs(old).threads[0].steps.some(({ reset }) => reset)).toBe(false);
  expect(readLogs(old, { ...sessionFile("a", entries), path: "new.jsonl" }).ledgers).toEqual(
    readLogs(old).ledgers,
  );
});

test("a fork's copies are billed to its parent", () => {
  const fork = sessionFile("b", [...sampleEntries(), entry(11, 10, answer(1010))], {
    parentSession: "/x/2026_a.jsonl",
  });
  const { ledgers } = readLogs(fork, sessionFile("a", sampleEntries()));
  const calls = ledgers.map(({ id, slices }) => [
    id,
    slices.reduce((sum, slice) => sum + slice.calls, 0),
  ]);
  expect(Object.fromEntries(calls)).toEqual({ a: 5, b: 1 });
});

test("one-hour writes are part of all writes", () => {
  const { billed } = readLogs(
    sessionFile("a", [entry(1, null, answer(1, [], { cacheWrite: 500, cacheWrite1h: 200 }))]),
  );
  expect(billed.tokens).toMatchObject({ cacheWrite5m: 300, cacheWrite1h: 200 });
});
