import { expect, test } from "vitest";
import { sumOf } from "@/lib/ledger/tokens";
import { ledgerOf } from "./ledger";
import { block, call, compaction, derive, input, thread } from "./testing";

function billed(...batches) {
  const threads = derive(batches).flatMap((run) => run.threads);
  const tokensOf = ({ steps }) =>
    steps.filter((s) => s.call.billed).map((s) => sumOf(s.call.tokens));
  return Object.fromEntries(threads.map((one) => [one.header.id, tokensOf(one)]));
}

function gaps(...batches) {
  const slices = derive(batches).flatMap((run) => ledgerOf(run).slices);
  const total = (name) => slices.reduce((sum, slice) => sum + slice[name], 0);
  return { usd: total("unloggedNanoUsd") / 1e9, missingWorkers: total("missingWorkers") };
}

test("lines of one call merge, and the largest usage wins", () => {
  const lines = [5, 40, 0].map((output) =>
    call({ input: output && 100, output }, [block("text", 1)], { id: "one" }),
  );
  expect(billed(thread("main", lines))).toEqual({ main: [140] });
  expect(derive([thread("main", lines)])[0].threads[0].steps[0].written).toHaveLength(3);
});

test("a reused id is two calls when the requests differ, or have none and differ in input", () => {
  const under = (id, tokens, request) => call({ input: tokens }, [], { id, request });
  const events = [under("a", 10, "r1"), under("a", 10, "r2"), under("b", 20), under("b", 30)];
  expect(billed(thread("main", [...events, under("b", 20)]))).toEqual({ main: [10, 10, 20, 30] });
});

test("a copied call belongs to the thread whose own activity starts first", () => {
  const shared = call({ input: 100 });
  const [earlier, later] = [call({ input: 200 }), call({ input: 300 })];
  expect(billed(thread("a", [shared, later]), thread("b", [shared, earlier]))).toEqual({
    a: [300],
    b: [100, 200],
  });
  expect(billed(thread("a", [shared, later]), thread("b", [shared]))).toEqual({
    a: [300],
    b: [100],
  });
});

test("a sidechain's replay is a copy whatever its request, and does not raise the usage", () => {
  const replay = call({ input: 900 }, [], { id: "one", request: "other" });
  const original = call({ input: 100 }, [], { id: "one", request: "first" });
  const side = thread("main/side", [replay, call({ input: 950 })]);
  expect(billed(side, thread("main", [original]))).toEqual({ main: [100], "main/side": [950] });
});

test("a worker's own calls count under an id that the main thread reuses", () => {
  const under = (tokens) => call({ input: tokens }, [], { id: "same" });
  const [first, second] = [under(100), under(200)];
  expect(billed(thread("main", [first, second]), thread("main/w", [second, under(30)]))).toEqual({
    main: [100, 200],
    "main/w": [30],
  });
});

test("nested calls count only where no file holds them, and mark the thread partial", () => {
  const [first, second] = [call({ input: 10, output: 5 }), call({ input: 20 })];
  const nested = thread(
    "main/w",
    [first, second].map((one) => ({ ...one, nested: true })),
  );
  const isPartial = (...batches) => derive(batches)[0].threads[0].partial;
  expect(billed(nested, thread("main/w", [first]))).toEqual({ "main/w": [15, 20] });
  expect(isPartial(nested, thread("main/w", [first]))).toBe(true);
  expect(isPartial(nested, thread("main/w", [first, second]))).toBe(false);
});

test("workers whose parent is missing share its run, and a circle of parents ends", () => {
  const work = () => [call({ input: 1 })];
  const orphans = derive([thread("lost/a", work()), thread("lost/b", work())]);
  expect(orphans.map(({ id, threads }) => [id, threads.length])).toEqual([["lost", 2]]);
  const circle = [thread("a", work(), { parent: "b" }), thread("b", work(), { parent: "a" })];
  expect(billed(...circle)).toEqual({ a: [1], b: [1] });
});

test("an output that was never finalised is estimated, and billed as logged", () => {
  const events = [call({ input: 10, output: 4 }, [block("text", 1004)], { unfinished: true })];
  expect(billed(thread("main", events))).toEqual({ main: [14] });
  expect(gaps(thread("main", events)).usd).toBeCloseTo(1000 * 50e-6, 9);
});

test("a compaction's call is estimated unless a log holds it", () => {
  const events = [call({ input: 100_000 }), compaction(), input(block("summary", 2000))];
  expect(gaps(thread("main", events)).usd).toBeCloseTo(0.1 + 0.1, 9);
  const header = { overhead: true, agentType: "compaction" };
  expect(gaps(thread("main", events), thread("main/c", [call({ input: 9 })], header)).usd).toBe(0);
});

test("a missing worker keeps its role and is estimated, and a refused dispatch is none", () => {
  const send = () => block("tool-use", 9, { action: "dispatch", dispatch: { agentType: "coder" } });
  const [sent, refused] = [send(), send()];
  const main = thread("main", [
    call({ input: 10, output: 18 }, [sent, refused]),
    input(block("tool-result", 5, { id: sent.id, worker: { lastCallTokens: 80_000 } })),
    input(block("tool-result", 5, { id: refused.id, failed: true })),
  ]);
  expect(gaps(main)).toEqual({ usd: 1, missingWorkers: 1 });
  expect(derive([main])[0].threads[0].role).toBe("controller");
  expect(derive([main], [["main", "solo"]])[0].threads[0].decidedBy).toBe("override");
});

test("a worker is tied to its dispatch by id, by the result or by its brief", () => {
  const uses = ["Implement it", "Review it", "Explore it"].map((description, briefDigest) =>
    block("tool-use", 9, { action: "dispatch", dispatch: { description, briefDigest } }),
  );
  const [{ threads }] = derive([
    thread("main", [
      call({ input: 10 }, uses),
      input(block("tool-result", 1, { id: uses[1].id, worker: { thread: "main/b" } })),
    ]),
    thread("main/a", [call({ input: 1 })], { dispatchedBy: uses[0].id }),
    thread("main/b", [call({ input: 1 })]),
    thread("main/c", [input(block("prompt", 1, { digest: 2 })), call({ input: 1 })]),
  ]);
  expect(threads.map(({ role }) => role)).toEqual([
    "controller",
    "implementer",
    "reviewer",
    "explorer",
  ]);
});
