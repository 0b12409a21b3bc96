import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { share } from "./share";
import { tasksOf } from "./stage";

const BYTES_PER_JOB = 10;

/** A stage whose results are its items, each with the threads that worked on it. */
function stageOf(sizes, { splits = true, fails = -1 } = {}) {
  const started = [];
  const written = [];
  const work = async (items, ...threads) => {
    started.push(...items);
    await setImmediate();
    if (items.includes(fails)) throw new Error("It failed");
    return items.map((item) => ({ item, threads }));
  };
  const stage = {
    items: sizes.map((_, item) => item),
    bytesOf: (item) => sizes[item],
    bytesPerJob: BYTES_PER_JOB,
    run: work,
    runSplit: splits ? work : undefined,
    write: async (results) => void written.push(...results.flat()),
    onProgress() {},
  };
  return { started, written, shareIn: (team) => share(stage, tasksOf(stage), team) };
}

test("every item is written once, whatever the team and the sizes", async () => {
  const teams = fc.constantFrom(
    { own: "own", hired: [] },
    { own: "own", hired: ["a"] },
    { own: "own", hired: ["a", "b", "c"] },
    { hired: ["a"] },
    { hired: ["a", "b"] },
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 120 }), { maxLength: 60, size: "max" });
  await fc.assert(
    fc.property(sizes, teams, fc.boolean(), async (sizes, team, splits) => {
      const { written, shareIn } = stageOf(sizes, { splits });
      await shareIn(team);
      const items = written.map(({ item }) => item).sort((one, other) => one - other);
      expect(items).toEqual([...sizes.keys()]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("two threads split usual jobs, and each takes a very large one whole", async () => {
  const { written, shareIn } = stageOf([10, 500, 400, 10]);
  await shareIn({ own: "own", hired: ["worker"] });
  const threadsOf = (wanted) => written.find(({ item }) => item === wanted).threads;
  expect([0, 1, 2, 3].map(threadsOf)).toEqual([
    ["worker", "own"],
    ["worker"],
    ["own"],
    ["worker", "own"],
  ]);
});

test("after a failure, the remaining jobs are not started", async () => {
  const { started, shareIn } = stageOf(new Array(200).fill(BYTES_PER_JOB), { fails: 0 });
  await expect(shareIn({ own: "own", hired: ["worker"] })).rejects.toThrow("It failed");
  for (let turn = 0; turn < 200; turn++) await setImmediate();
  expect(started.length).toBeLessThan(50);
});
