import { expect, test } from "vitest";
import { assignmentsOf } from "./cost";

test("a resumed worker's calls are shared between its dispatches, and none counts twice", () => {
  const thread = (times, dispatches = []) => ({
    steps: times.map((at) => ({ call: { at } })),
    asides: [],
    dispatches,
  });
  const worker = thread([9, 12, 31], [{ step: 2, workers: [thread([32])] }]);
  const dispatches = [0, 2].map((step) => ({ step, workers: [worker] }));
  const assignments = assignmentsOf(thread([10, 20, 30], dispatches));
  const times = dispatches.map((sent) => assignments.get(sent)[0].calls.map(({ at }) => at));
  expect(times).toEqual([
    [9, 12],
    [31, 32],
  ]);
});
