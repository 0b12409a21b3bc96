import { expect, test } from "vitest";
import { lanesOf } from "./lanes";
import { callTicks, columnsOf, roundTicks, stackOf, stepPath } from "./plot";

const range = (firstCall, lastCall) => ({ firstCall, lastCall });

test("a long thread is drawn in few columns that cover every call and keep its peak", () => {
  const rows = Array.from({ length: 5003 }, (_, index) => {
    const search = index === 2501 ? 9000 : index % 7;
    return { context: 10 + search, window: [10, search] };
  });
  const columns = columnsOf(rows, range(1, rows.length));
  expect(columns.length).toBeLessThanOrEqual(1200);
  expect(columns.flatMap((column) => column.rows)).toEqual(rows);
  const [baseline, top] = stackOf(columns, 2);
  expect(new Set(baseline)).toEqual(new Set([10]));
  expect(Math.max(...top)).toBe(9010);
});

test("a path steps only where the height changes", () => {
  expect(stepPath([range(3, 3), range(4, 4), range(5, 6)], [2, 2, 7])).toBe("M3 0H3V-2H5V-7H7V0Z");
});

test("ticks are round, and reach the top", () => {
  expect(roundTicks(414_000, 6)).toEqual([0, 1e5, 2e5, 3e5, 4e5, 5e5]);
  expect(roundTicks(0, 6)).toEqual([0, 1]);
  expect(callTicks(range(35, 65), 8)).toEqual([35, 40, 45, 50, 55, 60, 65]);
  expect(callTicks(range(1, 1), 8)).toEqual([1]);
});

test("workers that ran at once stand on each other, and a missing one adds no cost", () => {
  const worker = (role, calls, usd) => ({ role, ...calls, cost: usd && { usd } });
  const workers = [
    worker("reviewer", range(2, 4), 4),
    worker("reviewer", range(4, 4), 2),
    worker("reviewer", range(5, 5), 2),
    worker("explorer", range(1, 1), null),
    worker("implementer", range(9, 9), 1),
  ];
  const [explorers, reviewers, ...others] = lanesOf(workers, range(1, 8), "usd");
  expect(explorers).toMatchObject({ role: "explorer", missing: 1, amount: null });
  expect(reviewers).toMatchObject({ amount: 8, height: 1.5 });
  expect(reviewers.blocks.map(({ bottom }) => bottom)).toEqual([0, 1, 0]);
  expect(others).toEqual([]);
});
