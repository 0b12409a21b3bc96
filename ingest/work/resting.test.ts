import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MINUTE } from "@/lib/time/zone";
import { rest, wake } from "./resting";

const workerOf = (isAlive = true) => ({ isAlive: () => isAlive, stop: vi.fn() });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a resting worker is lent once, and only for its own store", async () => {
  const [store, worker] = [{}, workerOf()];
  await rest(store, worker);
  expect(wake({})).toBeUndefined();
  expect(wake(store)).toBe(worker);
  expect(wake(store)).toBeUndefined();
  vi.advanceTimersByTime(2 * MINUTE);
  expect(worker.stop).not.toHaveBeenCalled();
});

test("a worker is stopped when it has rested long, or when another takes its place", async () => {
  const [store, first, second] = [{}, workerOf(), workerOf()];
  await rest(store, first);
  await rest(store, second);
  expect([first, second].map(({ stop }) => stop.mock.calls.length)).toEqual([1, 0]);
  vi.advanceTimersByTime(2 * MINUTE);
  expect(second.stop).toHaveBeenCalledOnce();
  expect(wake(store)).toBeUndefined();
});

test("a worker that died at rest is not lent", async () => {
  const store = {};
  await rest(store, workerOf(false));
  expect(wake(store)).toBeUndefined();
});
