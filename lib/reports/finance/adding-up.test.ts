import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import close from "@/lib/actions/finance/close";
import reopen from "@/lib/actions/finance/reopen";
import { linesSheet, statementSheets } from "@/lib/finance/sheets/sheets";
import { formatCell, formatMoney } from "@/lib/format/numbers";
import { describeStores } from "@/lib/store/testing";
import { addDays } from "@/lib/time/zone";
import fine from "./allocation";
import brief from "./brief";
import { BOOKS, downloads } from "./downloads";
import { officeOf } from "./testing";
import totals from "./totals";

const day = fc.nat(110).map((days) => addDays("2026-05-01", days));
const span = fc.tuple(day, day).map((days) => days.sort());
const PEOPLE = ["engineer-1", "engineer-2", "engineer-3"];
const currency = fc.constantFrom("USD", "GBP", "JPY", "KWD");
const tokens = fc.nat(1e7);

const spent = fc.record({
  on: day,
  usd: fc.oneof(fc.nat(9e3), fc.nat(5e9), fc.constant(5e3)).map((micros) => micros / 1e6),
  source: fc.constantFrom("claude-code", "codex", "pi"),
  person: fc.constantFrom(...PEOPLE),
  project: fc.constantFrom("a-1", "a-2", "b", "c"),
  model: fc.constantFrom("claude-opus-4-8", "claude-haiku-4-5", "unlisted"),
  role: fc.constantFrom("solo", "reviewer"),
  tokens: fc.record({ input: tokens, cacheRead: tokens, output: tokens }),
});

const planFor = (scope) =>
  fc
    .record({ span, currency, cents: fc.nat(3e4), seats: fc.integer({ min: 1, max: 4 }) })
    .map(({ span: [from, to], cents, ...rest }) => {
      return { name: "Plan", monthlyPrice: cents / 100, from, to, ...rest, ...scope };
    });

const settings = fc.record({
  currency,
  usdPer: fc.constant({ GBP: 1.35, JPY: 0.0067, KWD: 3.26 }),
  monthlyUsdPer: fc.constant({ "2026-07": { GBP: 1.29, JPY: 0.0071 } }),
  apiDiscount: fc.record({ codex: fc.constantFrom(0, 0.15), pi: fc.constantFrom(0, 1 / 3) }),
  groups: fc.constant([{ name: "A", projects: ["a-*"] }]),
  plans: fc.tuple(
    ...PEOPLE.map((person) => planFor({ source: "claude-code", person })),
    planFor({ source: "codex", projects: ["a-1", "b"] }),
  ),
});

const world = fc.record({
  spent: fc.array(spent, { maxLength: 60, size: "max" }),
  late: fc.array(spent, { maxLength: 6, size: "max" }),
  settings,
  span,
});

/** The digits that a reader sees, as a whole number of coins. */
const coinsIn = (printed) => Number(printed.replace(/[^\d-]/g, ""));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function expectColumnsToAddUp({ name, columns, rows, total }) {
  for (const [index, column] of columns.entries()) {
    // A yearly rate is not a part of anything.
    if (column.format !== "money" || !total?.[index] || column.title.endsWith("a year")) continue;
    const printed = (row) => coinsIn(formatCell(row[index], column));
    expect(sum(rows.map(printed)), `${name}: ${column.title}`).toBe(printed(total));
  }
}

async function expectToAddUp(statement) {
  const coins = (amount) => coinsIn(formatMoney(amount, statement.currency));
  const { total, bridge, seats } = statement;
  for (const sheet of statementSheets(statement)) expectColumnsToAddUp(sheet);
  expectColumnsToAddUp(linesSheet(statement, statement[BOOKS]));
  expect(coins(total.fees) + coins(total.metered)).toBe(coins(total.paid));
  expect(sum(seats.map(({ fee }) => coins(fee)))).toBe(coins(total.fees));
  expect(Math.abs(coins(total.paid) - coins(statement.paid))).toBeLessThanOrEqual(2);
  if (bridge) {
    const difference = coins(bridge.after.apiEquivalent) - coins(bridge.before.apiEquivalent);
    expect(sum(Object.values(bridge.causes).map(coins))).toBe(difference);
    const moreHits = Math.sign(bridge.after.cacheHitRate - bridge.before.cacheHitRate);
    expect(coins(bridge.causes.cache) * moreHits).toBeLessThanOrEqual(0);
  }
  const { body } = await downloads.focus.make(statement);
  const { data } = Papa.parse(body, { header: true, skipEmptyLines: true });
  for (const column of ["BilledCost", "EffectiveCost"]) {
    expect(sum(data.map((row) => coins(Number(row[column])))), column).toBe(coins(total.paid));
    expect(data.filter((row) => !(Number(row[column]) >= 0))).toEqual([]);
  }
}

/** Unrounded figures are summed in another order, and so differ in their last digits. */
const nearly = (statement) =>
  JSON.parse(JSON.stringify(statement), (_, value) =>
    typeof value === "number" ? expect.closeTo(value, 5) : value,
  );

async function expectBriefToAgree(office, full, input) {
  const allocation = { ...full.allocation, model: [], role: [] };
  expect(await brief.run(await office.context(), input)).toEqual(nearly({ ...full, allocation }));
  const { model, role } = full.allocation;
  expect(full).toMatchObject(await fine.run(await office.context(), input));
  expect((await fine.run(await office.context(), input)).allocation).toEqual({ model, role });
}

describeStores("printed parts", (open) => {
  test("add up to the printed total in every table and export", async () => {
    const office = officeOf(await open());
    const addsUp = fc.property(world, async ({ spent, late, settings, span }) => {
      await office.spend(spent);
      await office.set(settings);
      const range = { since: span[0], until: span[1] };
      const statement = await office.ask(range);
      await expectToAddUp(statement);
      await expectBriefToAgree(office, statement, range);
      const { total } = await totals.run(await office.context(), range);
      expect([total.apiEquivalent, total.paid]).toEqual([
        statement.total.apiEquivalent,
        statement.total.paid,
      ]);

      const june = await office
        .act(close, { month: "2026-06" })
        .then(() => office.ask({ month: "2026-06" }));
      await office.spend([...spent, ...late]);
      const all = await office.ask({ since: "2026-05-01", until: "2026-08-31" });
      await expectBriefToAgree(office, all, { since: all.since, until: all.until });
      await expectBriefToAgree(office, await office.ask({ ...range, group: "A" }), {
        ...range,
        group: "A",
      });
      await office.act(reopen, { month: "2026-06", reason: "The next case" });
      await expectToAddUp(all);
      expect(all.months[1].paid).toBe(june.total.paid);
      expect(all.months[2].paid).toBe((await office.ask({ month: "2026-07" })).total.paid);
    });
    await fc.assert(addsUp, { seed: 5, numRuns: 30, endOnFailure: true });
  }, 60_000);
});
