import { describe, expect, it } from "vitest";
import { noTokens, weigh } from "@/lib/ledger/tokens";
import { MINUTE } from "@/lib/time/zone";
import { parseLevers } from "./levers";
import { replayThread } from "./replay-thread";
import { replaySettings } from "./settings";
import type { TapeCall, TapeThread } from "./tape";

const RATES = {
  input: 1,
  cacheRead: 0.1,
  cacheWrite5m: 1.25,
  cacheWrite1h: 2,
  output: 5,
  perWebSearch: 0,
};
const HALF = { ...RATES, input: 0.5, cacheRead: 0.05, cacheWrite5m: 0.625, output: 2.5 };
const inputs = {
  settings: replaySettings.parse({}),
  prices: { ratesFor: ({ model }: { model: string }) => (model === "half" ? HALF : RATES) },
};
const BASELINE = 10_000;

/** Calls a minute apart that write 100 tokens each. Unless told, each reads all that came before. */
function threadOf(
  windows: (number | (Partial<TapeCall> & { context: number }))[],
  more: Partial<TapeThread> = {},
): TapeThread {
  let previous = { context: 0, at: 0 };
  const calls = windows.map((window) => {
    const given = typeof window === "number" ? { context: window } : window;
    const cacheRead = given.cacheRead ?? previous.context;
    const call = {
      ...noTokens(),
      ...{
        cacheRead,
        cacheWrite5m: given.context - cacheRead,
        output: 100,
        kept: previous.context,
      },
      ...{ at: previous.at + MINUTE, setup: { model: "claude" }, baseline: BASELINE },
      ...{ counted: true, priced: true, compacted: false, webSearches: 0, toolMs: 0 },
      ...{ unfinished: false, requests: 1, unloggedUsd: 0 },
      ...{ briefs: 0, briefTokens: 0, searchTokens: 0, resultTokens: 0 },
      ...given,
    };
    previous = call;
    return { ...call, usd: weigh(call, RATES) };
  });
  return {
    id: "main",
    role: "controller",
    main: true,
    calls,
    asides: [],
    dispatches: [],
    increments: [],
    ...more,
  };
}

function replay(thread: TapeThread, ...levers: string[]) {
  const windows: number[] = [];
  const { cost, resets } = replayThread(thread, parseLevers(levers), inputs, {
    watch: (_, window) => windows.push(window),
  });
  const actual = thread.calls.reduce((sum, call) => sum + (call.counted ? call.usd : 0), 0);
  return { saved: Math.round(actual - cost.usd), tokens: cost.tokens, resets, windows };
}

const incrementsAt = (...calls: number[]) =>
  calls.map((call) => ({ call, rounds: 1, reviewedRounds: 1, demandingRounds: 0 }));

describe("briefs by reference", () => {
  const calls = [20_000, { context: 23_000, briefs: 1, briefTokens: 2_050 }, 24_000, 25_000];

  it("saves one write and the later reads of a brief, and none of its output", () => {
    const { saved, windows, tokens } = replay(threadOf(calls), "briefs-by-reference");
    expect(windows).toEqual([20_000, 21_000, 22_000, 23_000]);
    expect(saved).toBeCloseTo(2_000 * (1.25 + 0.1 + 0.1));
    expect(tokens.output).toBe(400);
  });

  it("stops saving at a recorded compaction", () => {
    const compaction = { context: 15_000, kept: BASELINE, cacheRead: BASELINE, compacted: true };
    const { windows } = replay(threadOf([...calls, compaction]), "briefs-by-reference");
    expect(windows.at(-1)).toBe(15_000);
  });

  it("leaves a solo thread alone", () => {
    expect(replay(threadOf(calls, { role: "solo" }), "briefs-by-reference").saved).toBe(0);
  });
});

describe("resets", () => {
  it("pays for a summary and for writing the new window, and shows the loss of a late reset", () => {
    const thread = threadOf([90_000, 100_000, 101_000], { increments: incrementsAt(0, 1) });
    const { saved, windows, resets } = replay(thread, "compact-at-increments");
    expect(resets).toEqual([1]);
    expect(windows).toEqual([90_000, 22_000, 23_000]);
    const summary = 100_000 * 0.1 + 4_000 * 5;
    const before = 90_000 * 0.1 + 10_000 * 1.25 + 100_000 * 0.1;
    const after = BASELINE * 0.1 + 12_000 * 1.25 + 22_000 * 0.1;
    expect(saved).toBe(before - after - summary);
    expect(saved).toBeLessThan(0);
  });

  it("skips a reset that frees under 20,000 tokens", () => {
    const resetsAt = (context: number) =>
      replay(
        threadOf([30_000, context], { increments: incrementsAt(0, 1) }),
        "compact-at-increments",
      ).resets;
    expect(resetsAt(41_999)).toEqual([]);
    expect(resetsAt(42_000)).toEqual([1]);
  });

  it("rolls any thread over each time that its projected window passes the size", () => {
    const thread = threadOf([40_000, 60_000, 80_000, 100_000], { role: "reviewer", main: false });
    expect(replay(thread, "rollover=50k").windows).toEqual([40_000, 22_000, 42_000, 22_000]);
  });

  it("gets no credit for a cache that was already cold", () => {
    const thread = threadOf([90_000, { context: 100_000, cacheRead: 0 }]);
    expect(replay(thread, "rollover=95000").tokens.input).toBe(100_000);
  });

  it("pays in full to summarise a huge result that has only just arrived", () => {
    expect(replay(threadOf([20_000, 220_000]), "rollover=100k").tokens.input).toBe(200_000);
  });

  it("follows the window through calls that do not count, and charges none of them", () => {
    const thread = threadOf([40_000, { context: 60_000, counted: false }, 61_000]);
    const { saved, resets } = replay(thread, "rollover=50k");
    expect(resets).toEqual([]);
    expect(saved).toBe(38_000 * 0.1);
  });
});

it("shrinks what a later reviewer reads to the remediation's share", () => {
  const calls = [12_000, { context: 22_000, resultTokens: 8_000 }, 23_000];
  const thread = threadOf(calls, { role: "reviewer", main: false, reviewShare: 0.25 });
  expect(replay(thread, "scoped-reviews").saved).toBeCloseTo(6_000 * (1.25 + 0.1));
});

it("moves a run of searches to a worker, and pays for that worker", () => {
  const searches = [28_000, 36_000].map((context) => ({ context, searchTokens: 8_000 }));
  const { windows, tokens } = replay(threadOf([20_000, ...searches, 37_000]), "offload-search");
  expect(windows.slice(-2)).toEqual([21_500, 22_500]);
  const worker = BASELINE + 300 + 16_000;
  expect(tokens.cacheWrite5m).toBe(22_500 + worker);
});

it("prices one role's tokens at another model's rates, but no unpriced call", () => {
  const thread = threadOf([20_000, 30_000]);
  const actual = thread.calls.reduce((sum, { usd }) => sum + usd, 0);
  expect(replay(thread, "model:controller=half").saved).toBe(actual / 2);
  expect(replay(thread, "model:reviewer=half").saved).toBe(0);
  const unpriced = thread.calls.map((call) => ({ ...call, priced: false, usd: 0 }));
  expect(replay({ ...thread, calls: unpriced }, "model:controller=half").saved).toBe(0);
});

describe("the other cache lifetime", () => {
  const after = (minutes: number) =>
    threadOf([100_000, { context: 101_000, cacheRead: 0, at: (1 + minutes) * MINUTE }]);

  it("bridges a pause of under an hour, at the dearer write", () => {
    expect(replay(after(20), "cache=1h").tokens).toMatchObject({
      cacheRead: 100_000,
      cacheWrite1h: 101_000,
      cacheWrite5m: 0,
    });
  });

  it("does not bridge a longer one", () => {
    expect(replay(after(61), "cache=1h").saved).toBe(-201_000 * 0.75);
  });

  it("loses the prefix after five minutes", () => {
    const hourly = { cacheWrite5m: 0, cacheWrite1h: 1_000 };
    const thread = threadOf([
      { context: 1_000, ...hourly },
      { context: 2_000, ...hourly, at: 7 * MINUTE },
    ]);
    expect(replay(thread, "cache=5m").tokens).toMatchObject({ cacheRead: 0, cacheWrite5m: 3_000 });
  });
});

describe("a lever's name", () => {
  it.each(["rollover=150000", "rollover=150k", "Rollover=150,000", " rollover=0.15M"])(
    "may be %s",
    (text) => {
      expect(parseLevers([text]).rollover).toBe(150_000);
    },
  );

  it.each([
    [["compact"], /The levers are: briefs-by-reference, compact-at-increments/],
    [["model:critic=half"], /The roles are: controller, solo/],
    [["rollover=150"], /at least 1,000 tokens/],
    [["cache=5m", "cache=1h"], /contradicts/],
  ])("is refused in %j", (texts, message) => {
    expect(() => parseLevers(texts)).toThrow(message);
  });
});
