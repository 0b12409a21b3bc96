import { expect, test } from "vitest";
import { checksOf } from "@/lib/finance/checklist";
import { monthColumns, shareColumns } from "@/lib/finance/sheets/spend-columns";
import { caveatsOf, leadOf } from "@/lib/finance/wording";
import { describeStores } from "@/lib/store/testing";
import { downloads } from "./downloads";
import { MAX_PLAN, officeOf } from "./testing";

const paidBy = (statement, by) =>
  Object.fromEntries(statement.allocation[by].map(({ label, paid }) => [label, paid]));

describeStores("a statement", (open) => {
  test("prorates a fee by the days of each month, in the reporting currency", async () => {
    const office = officeOf(await open());
    await office.spend([{ on: "2026-08-03", usd: 2700 }]);
    const plans = [{ ...MAX_PLAN, currency: "GBP" }];
    await office.set({ currency: "GBP", usdPer: { GBP: 1.35 }, plans });
    const statement = await office.ask({ since: "2026-07-15", until: "2026-09-04" });
    const paid = 200 * (17 / 31 + 1 + 4 / 30);
    expect(statement.paid).toBeCloseTo(paid, 9);
    expect(statement.multiple).toBeCloseTo(2000 / paid, 9);
    expect(statement.total).toMatchObject({ apiEquivalent: 2000, paid: 336.34, exposure: 1663.66 });
    expect(statement.months.map(({ state }) => state)).toEqual(["part", "open", "part"]);
  });

  test("charges by the token before a plan starts, after it ends and outside its scope", async () => {
    const office = officeOf(await open());
    await office.spend([
      { on: "2026-06-10", usd: 10 },
      { on: "2026-06-11", usd: 300 },
      { on: "2026-06-25", usd: 100, model: "claude-haiku-4-5" },
      { on: "2026-06-26", usd: 20 },
      { on: "2026-06-15", usd: 40, project: "other" },
      { on: "2026-06-15", usd: 80, person: "engineer-2" },
    ]);
    const scope = {
      from: "2026-06-11",
      to: "2026-06-25",
      person: "Engineer-1",
      projects: ["Shop"],
    };
    await office.set({ plans: [{ ...MAX_PLAN, ...scope }] });
    expect((await office.ask({ month: "2026-06" })).total).toMatchObject({
      fees: 100,
      metered: 150,
      assumed: 150,
    });
    expect(leadOf(await office.ask({ month: "2026-06" }))).toContain("Without plans it would");

    await office.set({ apiDiscount: { "claude-code": "10%" } });
    const statement = await office.ask({ month: "2026-06" });
    expect(statement.total).toMatchObject({ paid: 235, assumed: 0, exposure: 260 });
    expect(leadOf(statement)).toContain("with your API discounts, it would have cost $260.00 more");
    expect(paidBy(statement, "model")["claude-haiku-4-5"]).toBe(25);
  });

  test("stops the running month at today, and cuts months in the asked zone", async () => {
    const office = officeOf(await open(), "2026-09-15");
    await office.spend([{ on: "2026-08-31T23:30:00Z", usd: 5 }]);
    await office.set({ plans: [MAX_PLAN] });
    expect(await office.ask({ month: "2026-09" })).toMatchObject({ apiEquivalent: 0, paid: 100 });
    expect((await office.ask({ month: "2026-09", tz: "Europe/London" })).apiEquivalent).toBe(5);
    expect((await office.ask({ month: "2026-12" })).paid).toBe(200);
    expect(await office.ask()).toMatchObject({ since: "2026-06-01", paid: 700 });
  });

  test("uses each month's own rate, and names a rate that is missing", async () => {
    const office = officeOf(await open());
    await office.spend(["2026-06-05", "2026-07-05"].map((on) => ({ on, usd: 120 })));
    await office.set({ currency: "EUR", monthlyUsdPer: { "2026-07": { eur: 1.2 } } });
    await expect(office.ask()).rejects.toThrow("no exchange rate for EUR in Jun 2026");
    expect(await office.ask({ month: "2026-07" })).toMatchObject({ paid: 100, bridge: null });

    await office.set({ usdPer: { EUR: 1.5 } });
    const { months } = await office.ask({ until: "2026-07-31" });
    expect(months.map(({ paid, usdPer }) => [paid, usdPer])).toEqual([
      [80, { EUR: 1.5 }],
      [100, { EUR: 1.2 }],
    ]);
    await office.set({ plans: [{ ...MAX_PLAN, currency: "GBP" }] });
    await expect(office.ask()).rejects.toThrow("no exchange rate for GBP");
  });

  test("annualises exposure, and holds one seat's share of it against a salary", async () => {
    const office = officeOf(await open());
    await office.spend([{ on: "2026-06-16", usd: 3200 }]);
    await office.set({
      plans: [{ ...MAX_PLAN, from: "2026-05-01", seats: 2 }],
      salary: { annual: 100_000 },
    });
    const { total, gaps } = await office.ask({ since: "2026-01-01", until: "2026-06-30" });
    // Usage is known for 15 days, in which the fees were $200.
    expect(gaps.feesBefore).toBe("2026-06-16");
    expect(total).toMatchObject({ exposure: 2400, annualised: 73_000, annualisedPerSeat: 36_500 });
    expect(total.shareOfSalary).toBeCloseTo(0.365);
  });

  test("finds idle seats and seats that are cheaper on the API", async () => {
    const office = officeOf(await open());
    await office.spend([
      { on: "2026-06-10", usd: 900 },
      { on: "2026-06-10", usd: 30, person: "engineer-2" },
      { on: "2026-06-10", usd: 0, person: "engineer-3", model: "new", unpricedCalls: 4 },
    ]);
    const idle = {
      ...MAX_PLAN,
      name: "Plus",
      source: "codex",
      monthlyPrice: 20,
      person: "engineer-4",
    };
    await office.set({ plans: [{ ...MAX_PLAN, seats: 5 }, idle] });
    const statement = await office.ask({ month: "2026-06" });
    expect(statement.seats.map((seat) => [seat.person, seat.verdict, seat.saving])).toEqual([
      [null, "idle", 400],
      ["engineer-2", "cheaper-on-api", 170],
      ["engineer-4", "idle", 20],
      ["engineer-1", "pays", 0],
      ["engineer-3", "unpriced", 0],
    ]);
    expect(paidBy(statement, "project")).toEqual({ shop: 1000, "Unused plans": 20 });

    await office.set({ plans: [MAX_PLAN] });
    expect(caveatsOf(await office.ask({ month: "2026-06" })).join()).toContain("3 people used");
  });

  test("finds a seat that paid for itself and then fell idle", async () => {
    const office = officeOf(await open(), "2026-08-03");
    await office.spend([{ on: "2026-06-10", usd: 5000 }]);
    await office.set({ plans: [{ ...MAX_PLAN, person: "engineer-1" }] });
    const { seats } = await office.ask();
    expect(seats).toMatchObject([{ verdict: "lapsed", idleMonths: 1, saving: 219.35 }]);
  });

  test("charges no fees for the years up to a log from a wrong clock", async () => {
    const office = officeOf(await open(), "2026-06-30");
    await office.spend([{ on: "2030-01-02", usd: 5 }]);
    await office.set({ plans: [MAX_PLAN] });
    expect(await office.ask()).toMatchObject({ paid: 200, gaps: { futureLog: "2030-01-02" } });
  });

  test("never shows unpriced usage as free", async () => {
    const office = officeOf(await open());
    await office.spend([{ on: "2026-06-10", usd: 0, model: "new", unpricedCalls: 4 }]);
    expect(leadOf(await office.ask({ month: "2026-06" }))).toContain("is unknown");
    await office.set({ plans: [MAX_PLAN] });
    const statement = await office.ask({ month: "2026-06" });
    expect(statement).toMatchObject({ paid: 200, multiple: null });
    expect(paidBy(statement, "project")).toEqual({ shop: 200 });
    expect(leadOf(statement)).toContain("4 calls with no price");
  });

  test("neither forecasts, allocates nor assumes zero for unpriced usage", async () => {
    const office = officeOf(await open(), "2026-06-20");
    const unpriced = { on: "2026-06-02", usd: 0, model: "new", unpricedCalls: 4 };
    await office.spend([unpriced]);
    const alone = await office.ask();
    expect(alone.forecast).toMatchObject({ paid: null, apiEquivalent: null });
    expect(checksOf(alone)[0].text).toBe("Billing is assumed for Claude Code: unknown.");
    const metered = monthColumns(alone).find(({ title }) => title === "By the token");
    expect([metered.value(alone.months[0]), metered.total]).toEqual([null, null]);

    await office.spend([unpriced, { on: "2026-06-02", usd: 5, project: "priced" }]);
    const mixed = await office.ask();
    const share = shareColumns(mixed, "project").find(({ title }) => title === "Share of paid");
    expect(mixed.allocation.project.map(share.value)).toEqual([1, null]);

    await office.spend([unpriced]);
    await office.set({ plans: [MAX_PLAN] });
    expect((await office.ask()).forecast).toMatchObject({
      paid: { expected: 200 },
      apiEquivalent: null,
    });
  });

  test("gives a client a statement that names nobody else", async () => {
    const office = officeOf(await open());
    await office.spend([
      { on: "2026-06-10", usd: 300, project: "acme/shop" },
      { on: "2026-06-10", usd: 100, project: "rival", person: "engineer-2" },
    ]);
    const groups = [
      { name: "Acme", projects: ["ACME*"] },
      { name: "Rival", projects: ["*"] },
    ];
    const plans = [{ ...MAX_PLAN, projects: ["acme/shop", "rival"] }];
    await office.set({ plans, groups, budgets: [{ amount: 5, group: "Rival" }] });
    expect(paidBy(await office.ask({ month: "2026-06" }), "group")).toEqual({
      Acme: 150,
      Rival: 50,
    });
    const statement = await office.ask({ month: "2026-06", group: "acme" });
    expect(statement.paid).toBe(150);
    expect((await downloads.html.make(statement)).body + JSON.stringify(statement)).not.toMatch(
      /rival|engineer-2/i,
    );
    await expect(office.ask({ group: "Acne" })).rejects.toThrow("Choose from Acme, Rival");
  });

  test("forecasts working days and weekends apart, and judges budgets by it", async () => {
    const office = officeOf(await open(), "2026-09-15");
    const days = Array.from({ length: 43 }, (_, index) => new Date(Date.UTC(2026, 7, 3 + index)));
    const working = days.filter((day) => day.getUTCDay() % 6 !== 0);
    await office.spend(
      working.map((day) => ({ on: day.toISOString().slice(0, 10), usd: 10, source: "codex" })),
    );
    const budgets = [150, 300, 500].map((amount) => ({ amount }));
    await office.set({ plans: [MAX_PLAN], budgets });
    const statement = await office.ask({ check: true });
    // September 2026 has 22 working days.
    expect(statement.forecast.paid).toEqual({ expected: 420, low: 420, high: 420 });
    expect(statement.budgets.map(({ spent, state }) => [spent, state])).toEqual([
      [200, "exceeded"],
      [200, "heading-over"],
      [200, "within"],
    ]);
  });

  test("has no forecast in the first week of logs, and no check without a budget", async () => {
    const office = officeOf(await open(), "2026-09-15");
    await office.spend([{ on: "2026-09-12", usd: 10 }]);
    expect((await office.ask()).forecast.paid).toBeNull();
    await expect(office.ask({ check: true })).rejects.toThrow("No budget applies");
  });

  test.each([
    ["volume", 7.5, { usd: 15, tokens: { input: 2e6, output: 2e5 } }],
    ["modelMix", -6, { usd: 1.5, model: "claude-haiku-4-5" }],
    ["cache", -2.25, { usd: 5.25, tokens: { input: 5e5, cacheRead: 5e5, output: 1e5 } }],
    ["price", 7.5, { usd: 15 }],
    ["price", 5, { usd: 12.5, tokens: { cacheWrite1h: 1e6, output: 1e5 } }],
  ])("puts a change of %s down to that alone", async (cause, amount, change) => {
    const office = officeOf(await open());
    const june = { on: "2026-06-10", usd: 7.5, tokens: { input: 1e6, output: 1e5 } };
    await office.spend([june, { ...june, on: "2026-07-10", ...change }]);
    const none = { volume: 0, modelMix: 0, cache: 0, price: 0, exchangeRate: 0 };
    const { bridge } = await office.ask({ month: "2026-07" });
    expect(bridge.causes).toEqual({ ...none, [cause]: amount });
  });
});
