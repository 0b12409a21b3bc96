import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DIMENSIONS } from "@/lib/ledger/spend";
import { noTokens } from "@/lib/ledger/tokens";
import { partOf } from "@/lib/ledger/vocabulary";
import { DAY, QUARTER_HOUR } from "@/lib/time/zone";
import { indexDays } from "./ledger/index-days";
import { packLedger } from "./ledger/pack";
import { swapLedgers } from "./ledger/replace";
import { writeRollUpZone } from "./ledger/roll-up";
import { sumSpend } from "./spend";
import { totalRuns } from "./spend/run-totals";
import { describeStores } from "./testing";

const START = Date.parse("2026-02-25");
const DAYS = 70;
const ZONES = ["Europe/London", "Asia/Kathmandu"];
const dayFormats = Object.fromEntries(
  ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat("en-CA", { timeZone })]),
);
const VALUES = {
  part: ["controller-briefs", "controller-tool-args", "controller-other", "reviewer"],
  role: ["controller", "reviewer"],
  component: ["brief", "task-list", "search"],
  tool: ["", "Read", "it's"],
  day: ["2026-03-29", "2026-03-30", "2026-04-01"],
  week: ["2026-03-23", "2026-03-30"],
  month: ["2026-03", "2026-05"],
  model: ["small", "large"],
  source: ["claude-code", "codex"],
  project: ["shop", "=1+1"],
  person: ["engineer-1", "engineer-2"],
  run: ["a", "b", "c"],
};
const oneOf = (dimension) => fc.constantFrom(...VALUES[dimension]);
const count = fc.integer({ min: 1, max: 5e9 });
const component = fc.record({
  component: oneOf("component"),
  tool: oneOf("tool"),
  tokens: fc.record({
    input: count,
    cacheRead: count,
    cacheWrite5m: count,
    cacheWrite1h: count,
    output: count,
  }),
  nanoUsd: count,
  addedTokens: count,
});
const slice = fc.record({
  quarter: fc.nat(DAYS * 96).map((quarter) => START + quarter * QUARTER_HOUR),
  role: oneOf("role"),
  model: oneOf("model"),
  calls: fc.integer({ min: 1, max: 9 }),
  components: fc.array(component, { minLength: 1, maxLength: 4 }),
});
const SLICE = { branch: "", change: "", linkRule: "", afterFirstReview: false };
const GAPS = { unpricedCalls: 0, unloggedNanoUsd: 0, missingWorkers: 0 };
const RUN = { repo: null, title: null, role: "solo", startedAt: 0, endedAt: 0, threads: 1 };
const COUNTS = { dispatches: 0, increments: 0, compactions: 0, peakContext: 0, foreignCalls: 0 };
const run = fc
  .record({
    id: oneOf("run"),
    source: oneOf("source"),
    person: oneOf("person"),
    project: oneOf("project"),
    slices: fc.array(
      slice.map((fields) => ({ ...SLICE, ...GAPS, ...fields })),
      { minLength: 20, maxLength: 30 },
    ),
  })
  .map((fields) => ({ ...RUN, ...COUNTS, ...fields }));

const day = fc.nat(DAYS).map((days) => new Date(START + days * DAY).toISOString().slice(0, 10));
const question = fc.record({
  by: fc.shuffledSubarray([...DIMENSIONS], { maxLength: 3 }),
  filters: fc.array(
    fc
      .constantFrom(...DIMENSIONS)
      .chain((name) => fc.subarray(VALUES[name]).map((values) => [name, values])),
    { maxLength: 2 },
  ),
  since: fc.option(day, { nil: undefined, freq: 2 }),
  until: fc.option(day, { nil: undefined, freq: 2 }),
  zone: fc.constantFrom(...ZONES),
});

function expectedOutput(runs, by, filter) {
  const sums = {};
  for (const { slices, id, ...ofRun } of runs) {
    for (const { components, quarter, role, model } of slices) {
      const day = dayFormats[filter.zone].format(quarter);
      const monday = Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * DAY;
      const week = new Date(monday).toISOString().slice(0, 10);
      if (day < (filter.since ?? day) || day > (filter.until ?? day)) continue;
      for (const entry of components) {
        const part = partOf(role, entry.component);
        const month = day.slice(0, 7);
        const row = { ...ofRun, ...entry, run: id, role, model, part, day, week, month };
        const passes = (name) => !filter[name]?.length || filter[name].includes(row[name]);
        if (!DIMENSIONS.every(passes)) continue;
        const key = by.map((name) => row[name]).join("|");
        sums[key] = (sums[key] ?? 0) + entry.tokens.output;
      }
    }
  }
  return sums;
}

async function outputBy(store, by, filter) {
  const rows = await sumSpend(store.sql, by, filter);
  const sums = rows
    .filter((row) => row.tokens.output > 0)
    .map((row) => [by.map((name) => row[name]).join("|"), row.tokens.output]);
  return Object.fromEntries(sums);
}

function replace(store, runs) {
  const ledgers = runs.map((one, family) => ({ ...packLedger([one]), family, members: [] }));
  return store.write((transaction) => swapLedgers(transaction, [0, 1, 2, 3, 4, 5], ledgers));
}

describeStores("summing spend", (open) => {
  test("gives what adding up every component gives, whichever table answers", async () => {
    const store = await open();
    await store.write(({ sql }) => writeRollUpZone(sql, ZONES[0]));
    const runs = await fc.sample(run, { seed: 1, numRuns: 6 });
    await replace(store, await fc.sample(run, { seed: 2, numRuns: 6 }));
    await replace(store, runs);
    const agrees = fc.property(question, async ({ by, filters, ...range }) => {
      const filter = { ...range, ...Object.fromEntries(filters) };
      expect(await outputBy(store, by, filter)).toEqual(expectedOutput(runs, by, filter));
    });
    await fc.assert(agrees, { seed: 3, numRuns: 400 });

    const calls = runs.flatMap(({ slices }) => slices).reduce((sum, row) => sum + row.calls, 0);
    for (const zone of ZONES) {
      const parts = await sumSpend(store.sql, ["part", "month"], { zone });
      expect(parts.reduce((sum, row) => sum + row.calls, 0)).toBe(calls);
    }
  });

  test("sums alike, and totals each run alike, whichever of its days are in the index", async () => {
    const store = await open();
    await store.write(({ sql }) => writeRollUpZone(sql, ZONES[0]));
    const indexed = async () =>
      (await store.sql.selectFrom("IndexedDay").selectAll().execute()).length;
    const first = await fc.sample(run, { seed: 1, numRuns: 6 });
    await replace(store, first);
    await indexDays(store);
    const before = await indexed();
    await replace(store, first);
    expect(await indexed()).toBe(before);

    const runs = first.with(0, (await fc.sample(run, { seed: 2, numRuns: 1 }))[0]);
    await replace(store, runs);
    expect(await indexed()).toBeGreaterThan(0);
    expect(await indexed()).toBeLessThan(before);
    const piece = fc
      .constantFrom("component", "tool", "part")
      .chain((name) => oneOf(name).map((value) => [name, [value]]));
    const onlyOutput = { ...noTokens(), output: 1 };
    const agrees = fc.property(question, piece, async ({ filters, by, ...range }, one) => {
      const filter = { ...range, ...Object.fromEntries([one, ...filters]) };
      expect(await outputBy(store, by, filter)).toEqual(expectedOutput(runs, by, filter));
      const totals = await totalRuns(store.sql, filter, onlyOutput, []);
      const sums = totals
        .map((total) => [total.run, total.inputEquivalents])
        .filter(([, sum]) => sum > 0);
      expect(Object.fromEntries(sums)).toEqual(expectedOutput(runs, ["run"], filter));
    });
    await fc.assert(agrees, { seed: 4, numRuns: 150 });
    await indexDays(store);
    await fc.assert(agrees, { seed: 5, numRuns: 150 });
  });

  test("leaves no row behind when a family's ledger goes", async () => {
    const store = await open();
    await replace(store, await fc.sample(run, { seed: 1, numRuns: 3 }));
    await indexDays(store);
    await replace(store, []);
    for (const table of ["RollUp", "RollUpComponents", "IndexedDay", "DayComponent"]) {
      expect(await store.sql.selectFrom(table).selectAll().execute()).toEqual([]);
    }
    expect(await sumSpend(store.sql, [], { zone: "UTC" })).toEqual([]);
  });
});
