import * as fc from "fast-check";
import { expect, test } from "vitest";
import { itemCostsOf } from "@/lib/context/item-costs";
import { windowsOf } from "@/lib/context/window";
import { addTokens, contextOf, noTokens } from "@/lib/ledger/tokens";
import { ledgerOf } from "./ledger";
import { block, call, compaction, derive, input, thread } from "./testing";

const traceOf = (events, header) => derive([thread("main", events, header)])[0].threads[0];

function lastWindow(events, header) {
  const held = Object.entries(windowsOf(traceOf(events, header)).at(-1));
  return Object.fromEntries(held.filter(([, tokens]) => tokens > 0));
}

/** 1,000 of baseline and 50 of prompt, and then a tool use of 20 with its result. */
function opening(use = {}, result = {}) {
  const used = block("tool-use", 20, { tool: "Tool", ...use });
  return [
    input(block("prompt", 50)),
    call({ cacheWrite5m: 1050, output: 20 }, [used]),
    input(block("tool-result", 100, { id: used.id, ...result })),
  ];
}
const OPENED = { baseline: 1000, user: 50, "tool-args": 20 };

test("a question to the user is no tool at work", () => {
  const endOf = (tool) =>
    traceOf([...opening({ tool }), call({ input: 1250 })]).steps[1].toolsEndedAt;
  expect(endOf("Bash")).toBeTypeOf("number");
  expect(endOf("AskUserQuestion")).toBeUndefined();
});

test("growth goes first to the last output, and then to what arrived", () => {
  expect(lastWindow([...opening(), call({ input: 1250 })])).toEqual({
    ...OPENED,
    "tool-result": 180,
  });
});

test("a text takes at most three times its estimate plus 100, but an image takes any amount", () => {
  const grown = call({ input: 2070 });
  expect(lastWindow([...opening(), grown])).toMatchObject({ "tool-result": 400, unexplained: 600 });
  expect(lastWindow([...opening({}, { opaque: true }), grown])["tool-result"]).toBe(1000);
});

test.each([
  [{ action: "read", path: "docs/Plan.md" }, "spec"],
  [{ action: "read", path: "src/plan.ts" }, "search"],
  [{ action: "search" }, "search"],
  [{ action: "dispatch" }, "worker-report"],
])("the result of %o is %s", (use, component) => {
  expect(lastWindow([...opening(use), call({ input: 1170 })])[component]).toBe(100);
});

test("reading a file that the thread edits is no search", () => {
  const edit = block("tool-use", 1, { action: "edit", path: "a.ts" });
  const events = [...opening({ action: "read", path: "a.ts" }), call({ input: 1170 }, [edit])];
  expect(lastWindow(events)["tool-result"]).toBe(100);
});

test("writing a file that a later dispatch names is a brief", () => {
  const send = block("tool-use", 1, { action: "dispatch", dispatch: { namedPaths: ["task.md"] } });
  const events = [
    ...opening({ action: "write", path: "tmp/task.md" }),
    call({ input: 1170 }, [send]),
  ];
  expect(lastWindow(events).brief).toBe(20);
});

test("hidden thinking is the remainder of the output", () => {
  const first = call({ input: 1000, output: 500 }, [block("thinking", 0), block("text", 80)]);
  expect(lastWindow([first, call({ input: 1500 })])).toEqual({
    baseline: 1000,
    thinking: 420,
    text: 80,
  });
});

test("a compaction empties the window down to the baseline", () => {
  const events = [...opening(), compaction(), input(block("summary", 200)), call({ input: 1500 })];
  expect(lastWindow(events)).toEqual({ baseline: 1000, summary: 200, unexplained: 300 });
});

test("an unmarked shrink scales all but the baseline, and then that too", () => {
  const full = [...opening(), call({ input: 1170 })];
  expect(lastWindow([...full, call({ input: 1085 })])).toEqual({
    baseline: 1000,
    user: 25,
    "tool-args": 10,
    "tool-result": 50,
  });
  expect(lastWindow([...full, call({ input: 600 })])).toEqual({ baseline: 600 });
});

test("a rewind drops what followed its target, and cleared results leave alone", () => {
  const full = [...opening(), call({ input: 1170, output: 7 }, [block("text", 7)])];
  const again = { ...input(block("injected", 30)), parent: full[0].id };
  expect(lastWindow([...full, again, call({ input: 1080 })])).toEqual({
    baseline: 1000,
    user: 50,
    instructions: 30,
  });
  const cleared = compaction({ clearedResults: [full[2].blocks[0].id] });
  expect(lastWindow([...full, cleared, call({ input: 1077 })])).toEqual({ ...OPENED, text: 7 });
});

test("what a fork starts with beyond its parent's baseline is inherited", () => {
  const fork = thread("main/fork", [call({ input: 5000 })], { forkOf: "main" });
  const [{ threads }] = derive([thread("main", opening()), fork]);
  expect(windowsOf(threads[1])).toEqual([{ baseline: 1000, inherited: 4000 }]);
});

test("a resume whose history is missing inherits what exceeds the usual baseline", () => {
  const prompt = { ...input(block("prompt", 50)), parent: 1e9 };
  expect(lastWindow([prompt, call({ input: 100_050 })])).toEqual({
    baseline: 32_000,
    inherited: 68_000,
    user: 50,
  });
});

test("cost follows position: reads, then writes, then uncached input", () => {
  const second = call({ cacheRead: 1010, cacheWrite1h: 50, cacheWrite5m: 20, input: 90 });
  const costs = itemCostsOf(traceOf([...opening(), second]));
  const tokensOf = (name) => costs.find(({ item }) => item.component === name).tokens;
  expect(tokensOf("user")).toEqual({
    ...noTokens(),
    cacheWrite5m: 50,
    cacheRead: 10,
    cacheWrite1h: 40,
  });
  expect(tokensOf("tool-args")).toEqual({
    ...noTokens(),
    output: 20,
    cacheWrite1h: 10,
    cacheWrite5m: 10,
  });
  expect(tokensOf("tool-result")).toEqual({ ...noTokens(), cacheWrite5m: 10, input: 90 });
});

const count = fc.oneof(fc.constant(0), fc.nat(3000));
const blocks = (...kinds) =>
  fc.array(
    fc.tuple(
      fc.constantFrom(...kinds),
      count,
      fc.record({ opaque: fc.boolean() }, { requiredKeys: [] }),
    ),
    { maxLength: 3 },
  );
const anyEvent = fc.oneof(
  blocks("prompt", "tool-result", "summary").map((all) =>
    input(...all.map((one) => block(...one))),
  ),
  fc.constant(null).map(() => compaction()),
  {
    weight: 3,
    arbitrary: fc
      .tuple(
        fc.record({
          input: count,
          cacheRead: count,
          cacheWrite5m: count,
          cacheWrite1h: count,
          output: count,
        }),
        blocks("text", "thinking", "tool-use"),
        fc.record(
          { unfinished: fc.boolean(), context: count, reasoningTokens: count },
          { requiredKeys: [] },
        ),
      )
      .map(([tokens, all, more]) =>
        call(
          tokens,
          all.map((one) => block(...one)),
          more,
        ),
      ),
  },
);

test("whatever the counts, windows, components and items add up to the calls", async () => {
  const conserves = (events) => {
    const [run] = derive([thread("main", [call({ input: 5 }), ...events])]);
    const [trace] = run.threads;
    const total = (parts) => {
      const sum = noTokens();
      for (const { tokens } of parts) addTokens(sum, tokens);
      const counts = parts.flatMap(({ tokens }) => Object.values(tokens));
      expect(counts.every((tokens) => Number.isInteger(tokens) && tokens >= 0)).toBe(true);
      return sum;
    };
    const calls = trace.steps.map((step) => step.call);
    const components = ledgerOf(run).slices.flatMap((slice) => slice.components);
    const usd = calls.reduce((sum, one) => sum + one.usd, 0);
    expect(total(components)).toEqual(total(calls));
    expect(total(itemCostsOf(trace))).toEqual(total(calls));
    expect(components.reduce((sum, one) => sum + one.nanoUsd, 0) / 1e9).toBeCloseTo(usd, 8);
    expect(itemCostsOf(trace).reduce((sum, one) => sum + one.usd, 0)).toBeCloseTo(usd, 8);
    expect(windowsOf(trace).map((held) => Object.values(held).reduce((a, b) => a + b))).toEqual(
      calls.map((one) => one.context ?? contextOf(one.tokens)),
    );
  };
  await fc.assert(fc.property(fc.array(anyEvent, { maxLength: 25, size: "max" }), conserves), {
    seed: 4,
    numRuns: 400,
  });
});
