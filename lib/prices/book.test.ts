import { describe, expect, it } from "vitest";
import { createPriceBook } from "./book";
import { knownModels } from "./known-models";

function perMillion(setup, { day = "2026-06-10", context = 1000, user = {} } = {}) {
  const given = typeof setup === "string" ? { model: setup } : setup;
  const rates = createPriceBook(user).ratesFor(given, Date.parse(day), context);
  if (!rates) return null;
  const { input, cacheRead, cacheWrite5m, cacheWrite1h, output } = rates;
  return [input, cacheRead, cacheWrite5m, cacheWrite1h, output].map((rate) =>
    Number((rate * 1e6).toFixed(6)),
  );
}

const OPUS = [5, 0.5, 6.25, 10, 25];
const times = (factor, rates = OPUS) => rates.map((rate) => Number((rate * factor).toFixed(6)));

describe("names", () => {
  it.each([
    "claude-opus-4-6",
    "Claude-Opus-4.6",
    "claude-opus-4-6[1m]",
    "claude-opus-4-5-20251101",
    "claude-opus-4-5@20251101",
    "anthropic/claude-opus-4.6",
    "global.anthropic.claude-opus-4-6-v1",
  ])("prices %s", (model) => expect(perMillion(model)).toEqual(OPUS));

  it.each([
    "claude-opus-9-9",
    "claude-haiku-4-5-foo",
    "claude-opus-4-60",
    "opus",
    "gpt-5.3-codex-spark",
    "gpt-5-2099-01-01",
    "my-proxy/claude-opus-4-6",
    "constructor",
    "",
  ])("never guesses %j", (model) => expect(perMillion(model)).toBeNull());

  it("adds Bedrock's regional premium, once", () => {
    const arn = "arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-6-v1";
    expect(perMillion({ model: arn, region: "us" })).toEqual(times(1.1));
    expect(perMillion("eu.anthropic.claude-3-7-sonnet-20250219-v1:0")?.[0]).toBe(3);
  });

  it("uses the maker's price whoever served the call", () => {
    expect(perMillion({ model: "gpt-4.1", provider: "github-copilot" })).toEqual([2, 0.5, 2, 2, 8]);
    expect(perMillion({ model: "claude-opus-4-6", provider: "constructor" })).toEqual(OPUS);
  });

  it("prices the models of the overlay", () => {
    expect(perMillion("claude-fable-5-2")).toEqual([8, 0.2, 10, 16, 40]);
    expect(perMillion("gpt-6.3-astra", { context: 272_001 })).toEqual([16, 0.8, 20, 20, 60]);
  });

  it("lists known models, with the user's", () => {
    expect(knownModels({ mine: { input: 1, output: 1 } })).toEqual(
      expect.arrayContaining(["mine", "claude-opus-5-6", "claude-haiku-4-5", "gpt-5.5"]),
    );
  });
});

describe("dates and long context", () => {
  it("follows a price change within one book", () => {
    const book = createPriceBook({});
    const inputAt = (at) => book.ratesFor({ model: "gpt-5.6-sol" }, Date.parse(at), 1)?.input;
    expect(inputAt("2026-08-20T23:59:59Z")).toBe(5e-6);
    expect(inputAt("2026-08-21T00:00:00Z")).toBe(4e-6);
  });

  it.each(["claude-sonnet-4-5", "claude-sonnet-4-20250514"])("reprices %s above 200k", (model) => {
    expect(perMillion(model, { context: 200_000 })).toEqual([3, 0.3, 3.75, 6, 15]);
    expect(perMillion(model, { context: 200_001 })).toEqual([6, 0.6, 7.5, 12, 22.5]);
  });

  it.each(["claude-opus-4-6", "global.anthropic.claude-opus-4-6-v1"])("ends %s's tier", (model) => {
    const context = 300_000;
    expect(perMillion(model, { context, day: "2026-03-12" })).toEqual([10, 1, 12.5, 20, 37.5]);
    expect(perMillion(model, { context, day: "2026-03-13" })).toEqual(OPUS);
  });
});

describe("modifiers", () => {
  it.each([
    ["2026-02-16", 1000, times(3)],
    ["2026-02-18", 300_000, [60, 6, 75, 120, 225]],
    ["2026-03-01", 300_000, times(6)],
    ["2026-06-29", 1000, times(6)],
    ["2026-06-30", 1000, OPUS],
  ])("dates Opus 4.6's fast mode: %s at %d", (day, context, expected) => {
    expect(perMillion({ model: "claude-opus-4-6", tier: "fast" }, { day, context })).toEqual(
      expected,
    );
  });

  it("reads fast mode from a name, and applies it once", () => {
    expect(perMillion("claude-opus-4-8-fast")).toEqual(times(2));
    expect(perMillion({ model: "claude-opus-4-8-fast", tier: "fast" })).toEqual(times(2));
    expect(perMillion({ model: "anthropic/claude-opus-4.8-fast", tier: "fast" })).toEqual(times(2));
  });

  it("leaves a fast call unpriced where no rate is published", () => {
    expect(perMillion({ model: "claude-opus-5-6", tier: "fast" })).toBeNull();
    expect(perMillion("claude-haiku-4-5-fast")).toBeNull();
  });

  it("multiplies tokens but not web searches", () => {
    const setup = { model: "claude-opus-4-8", tier: "fast", region: "us" };
    expect(perMillion(setup)).toEqual(times(2.2));
    expect(createPriceBook({}).ratesFor(setup, 0, 1)?.perWebSearch).toBe(0.01);
    expect(perMillion({ model: "claude-opus-4-8", region: "global" })).toEqual(OPUS);
  });

  it("applies OpenAI's service tiers before the library listed them", () => {
    expect(perMillion({ model: "gpt-5.5", tier: "priority" })?.[4]).toBe(75);
    expect(perMillion({ model: "gpt-5.5", tier: "priority" }, { context: 300_000 })?.[4]).toBe(45);
    expect(perMillion({ model: "gpt-5.4", tier: "flex" })?.[4]).toBe(7.5);
    expect(perMillion({ model: "gpt-6.3-astra", tier: "fast" })?.[4]).toBe(80);
  });
});

describe("the user's prices", () => {
  const user = { "claude-opus-4-5": { input: 1, output: 2 }, "My.Model": { input: 3, output: 4 } };

  it("replace the list price, for snapshots and long calls too", () => {
    expect(perMillion("claude-opus-4-5-20251101", { user, context: 9e5 })).toEqual([1, 1, 1, 1, 2]);
    expect(perMillion("my.model", { user })).toEqual([3, 3, 3, 3, 4]);
  });

  it("take known modifiers, unless they are given for fast mode", () => {
    const setup = { model: "claude-opus-4-8", tier: "fast" };
    const prices = { input: 1, output: 2 };
    expect(perMillion(setup, { user: { "claude-opus-4-8": prices } })?.[4]).toBe(4);
    expect(perMillion(setup, { user: { "claude-opus-4-8-fast": prices } })?.[4]).toBe(2);
  });
});
