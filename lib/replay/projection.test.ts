import * as fc from "fast-check";
import { expect, it } from "vitest";
import { generateClaudeLogs, generateTangledLogs } from "@/demo/claude-code/generate";
import { savedRuns } from "@/demo/test-runs";
import { NANO_USD } from "@/lib/ledger/rows";
import { addTokens, noTokens, TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { createPriceBook } from "@/lib/prices/book";
import { settingsSchema } from "@/lib/settings/schema";
import { addCost, noCost, recordedCost } from "./cost";
import { PLAIN_LEVERS, parseLevers } from "./levers";
import { projector } from "./projection";
import { rankLevers } from "./ranking";
import { mayChange, replayThread } from "./replay-thread";
import { addSaved, leverTrials } from "./trials";

const settings = settingsSchema.parse({});
const inputs = { settings: settings.replay, prices: createPriceBook({}) };
const seeds = fc.integer({ min: 1, max: 10_000 });

function runsOf(seed: number) {
  const logs =
    seed % 3
      ? generateTangledLogs(seed)
      : generateClaudeLogs({ seed, runs: 2, windowLimit: 70_000 });
  return savedRuns(logs.files);
}

it("equals the ledger with no lever, in every token class and in dollars", async () => {
  const property = fc.property(seeds, async (seed) => {
    for (const { ledger, tape } of await runsOf(seed)) {
      const expected = { tokens: noTokens(), usd: 0 };
      for (const { tokens, nanoUsd } of ledger.slices.flatMap((slice) => slice.components)) {
        addTokens(expected.tokens, tokens);
        expected.usd += nanoUsd / NANO_USD;
      }
      const walked = noCost();
      for (const thread of tape.threads) {
        const { cost } = replayThread(thread, {}, inputs);
        addCost(walked, cost.tokens, cost.usd);
      }
      expect(walked.tokens).toEqual(expected.tokens);
      expect(walked.usd).toBeCloseTo(expected.usd, 8);

      const replay = projector({}, inputs, settings.weights);
      replay.add(tape);
      expect(replay.result().projectedUsd).toBe(replay.result().actualUsd);
      expect(replay.result().actualUsd).toBeCloseTo(expected.usd, 8);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it("keeps every count sound under any levers, and skips only threads that they cannot change", async () => {
  const others = ["rollover=45k", "model:reviewer=claude-haiku-4-5"];
  const choices = fc
    .subarray([...PLAIN_LEVERS, ...others])
    .filter((texts) => texts.filter((text) => text.startsWith("cache")).length < 2);
  const property = fc.property(seeds, choices, async (seed, texts) => {
    const levers = parseLevers(texts);
    for (const thread of (await runsOf(seed)).flatMap(({ tape }) => tape.threads)) {
      const windows: number[] = [];
      const { cost } = replayThread(thread, levers, inputs, {
        watch: (_, window) => windows.push(window),
      });
      for (const name of TOKEN_CLASSES) expect(cost.tokens[name]).toBeGreaterThanOrEqual(0);
      expect(
        windows.every(
          (window, index) => window > 0 && window <= (thread.calls[index]?.context ?? 0),
        ),
      ).toBe(true);
      if (!mayChange(thread, levers)) expect(cost).toEqual(replayThread(thread, {}, inputs).cost);
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

it("ranks each lever by the saving that its own replay shows", async () => {
  const runs = await savedRuns(generateClaudeLogs({ runs: 4 }).files);
  const cheaper = ["model:reviewer=claude-haiku-4-5"];
  const sums = { actual: noCost(), savings: new Map() };
  const tryLevers = leverTrials(cheaper, inputs);
  for (const thread of runs.flatMap(({ tape }) => tape.threads)) {
    const { tokens, usd } = recordedCost(thread);
    addCost(sums.actual, tokens, usd);
    const byMinute = ({ at }) => Math.floor(at / 60_000);
    tryLevers(thread, byMinute, (lever, _, saved) => addSaved(sums.savings, lever, saved));
  }
  const { levers, rollovers } = rankLevers(sums, cheaper, settings.weights);
  for (const { lever, savedUsd } of [...levers, ...rollovers]) {
    const replay = projector(parseLevers([lever]), inputs, settings.weights);
    for (const { tape } of runs) replay.add(tape);
    expect(replay.result().savedUsd, lever).toBeCloseTo(savedUsd, 8);
  }
  const savings = levers.map(({ savedUsd }) => savedUsd);
  expect(savings).toEqual(savings.toSorted((a, b) => b - a));
  expect(savings[0]).toBeGreaterThan(0);
});
