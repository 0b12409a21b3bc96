import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { keepLedger } from "./ledger-keeper";

test("callers who arrive during an update share one more, and a lasting failure is told once", async () => {
  const update = vi.fn(async () => {
    await setImmediate();
    throw new Error("The database is away");
  });
  const warn = vi.fn();
  const { refresh, stop } = keepLedger(update, warn);
  const first = refresh();
  await vi.waitUntil(() => update.mock.calls.length === 1, { interval: 0 });
  await Promise.all([first, refresh(), refresh(), refresh()]);
  stop();
  expect(update).toHaveBeenCalledTimes(2);
  expect(warn.mock.calls).toEqual([["The database is away"]]);
});
