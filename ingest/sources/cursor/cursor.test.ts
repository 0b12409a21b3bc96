import { expect, test } from "vitest";
import { readLogs } from "../testing";
import { setupOf } from "./models";
import { HEADER, SAMPLE } from "./testing";

const read = (...texts) =>
  readLogs(...texts.map((text, index) => ({ path: `${index}.csv`, text })));
const BILLED = {
  calls: 2,
  tokens: { input: 2786, cacheRead: 344_040, cacheWrite5m: 2801, cacheWrite1h: 0, output: 2489 },
};
const RESAVED = `\ufeffUsage in June\r
\r
date;model;cache read;INPUT (W/O CACHE WRITE);Input (w/ Cache Write);Output Tokens\r
13.06.2026 09:15;claude-4.5-sonnet-thinking;343.040;40;2.801;2.076\r
;;;;;\r
13.06.2026 10:33;auto;1.000;2.746;;413\r
Total;;344.040;2.786;2.801;2.489\r
`;

test("rows are totals: unexplained, and never at a long-context price", () => {
  const { billed, components, calls } = read(SAMPLE);
  expect([billed, Object.keys(components)]).toEqual([BILLED, ["unexplained"]]);
  expect(calls[0].usd).toBeCloseTo((40 * 3 + 343_040 * 0.3 + 2801 * 3.75 + 2076 * 15) / 1e6);
});

test("a spreadsheet's copy gives the same calls, which count once", () => {
  expect(read(RESAVED).billed).toEqual(BILLED);
  expect(read(SAMPLE, RESAVED).billed).toEqual(BILLED);
});

test("equal rows in one export are separate calls", () => {
  expect(read(`${SAMPLE}${SAMPLE.split("\n")[2]}`).billed.calls).toBe(3);
});

test.each([
  ["2026-06-13,,auto,,1,2,3,4,11,", "line 2: its four token counts do not add up to its total"],
  ["2026-06-13,,auto,,1,many,3,4,,", 'line 2: "many" is not a number'],
  ["soon,,auto,,1,2,3,4,,", 'line 2: "soon" is not a date such as 2026-06-10 09:00'],
  [
    "01/02/2026,,auto,,1,2,3,4,,",
    "The date 01/02/2026 could be read two ways. Write dates as 2026-06-10 09:00.",
  ],
])("%s is refused", (row, problem) => {
  const { outcomes, billed } = read(`${HEADER}\n${row}\n`);
  expect([outcomes[0].problem, billed.calls]).toEqual([problem, 0]);
});

test.each([
  ["claude-4.6-opus-high-thinking-fast", { model: "claude-opus-4-6", tier: "fast" }],
  ["claude-3.7-sonnet", { model: "claude-3.7-sonnet" }],
  ["gpt-5.1-codex-max-high", { model: "gpt-5.1-codex-max" }],
  ["composer-2-fast", { model: "composer-2-fast" }],
])("%s", (logged, setup) => expect(setupOf(logged)).toEqual(setup));
