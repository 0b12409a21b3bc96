import { expect, test } from "vitest";
import { simulatedChanges, USUAL } from "@/bench/support/simulated-changes";
import changeSetting from "@/lib/actions/settings/set";
import measure from "@/lib/reports/flow/pilot-baseline";
import status from "@/lib/reports/flow/pilot-status";
import { seededRandom } from "@/lib/stats/random";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import amend from "./pilot-amend";
import create from "./pilot-create";
import remove from "./pilot-delete";

const baseline = { from: "2026-03-02", to: "2026-03-29" };
const trial = { from: "2026-03-30", to: "2026-04-26" };
const terms = { name: "Fees", repo: "example/service", timeZone: "UTC", baseline, trial };

describeStores("a pilot", (open) => {
  async function started({ syncedOn = "2026-06-01" } = {}) {
    const store = await open();
    const random = seededRandom(1);
    const truth = { ...USUAL, time: 5, effort: 3 };
    const changes = [
      ...simulatedChanges(random, { period: baseline, count: 60, firstNumber: 1 }),
      ...simulatedChanges(random, { period: trial, count: 60, firstNumber: 61, truth }),
    ];
    await writeChanges(store, changes, { now: Date.parse(syncedOn) });
    const context = await readContext(store);
    await create.run(context, { terms });
    const ask = async (asked = {}, now = Date.now()) =>
      status.run(
        { ...(await readContext(store)), now },
        { name: "fees", table: "criteria", ...asked },
      );
    return { context, ask };
  }

  const measured = (context, asked = {}) =>
    measure.run(context, measure.input.parse({ since: baseline.from, tz: "UTC", ...asked }));

  test("has the baseline that set-up showed, however old the last sync", async () => {
    const { context, ask } = await started({ syncedOn: "2026-03-25" });
    const shown = await measured(context);
    expect(shown.figures).toEqual((await ask()).baseline.figures);
    expect(shown.isComplete).toBe(false);
  });

  test("set-up measures with the assumptions that are being agreed", async () => {
    const { context, ask } = await started();
    const shown = await measured(context, {
      assume: ["hourlyRate=40", "incidentProbability.wide=0.2"],
    });
    const cost = { hourlyRate: 40, incidentProbability: { wide: 0.2 } };
    await create.run(context, { terms: { ...terms, name: "Cheap", cost } });
    expect(shown.figures).toEqual((await ask({ name: "cheap" })).baseline.figures);
    expect(shown.figures).not.toEqual((await measured(context)).figures);
    await expect(measured(context, { assume: "hourly=40" })).rejects.toThrow(/no "hourly"/);
  });

  test("refuses a time zone that has several meanings", async () => {
    const context = await readContext(await open());
    const created = create.run(context, { terms: { ...terms, timeZone: "BST" } });
    await expect(created).rejects.toThrow(/^timeZone: .* by a city/);
  });

  test("set-up says when paths find nothing because no change lists its files", async () => {
    const store = await open();
    const change = { repo: terms.repo, number: 1, createdAt: Date.parse(baseline.from) };
    await writeChanges(store, [change], { now: Date.parse(trial.from) });
    const { sentences } = await measured(await readContext(store), { path: "src" });
    expect(sentences).toContain("Changes that list no files are left out: 1.");
  });

  test("is locked against settings and against being created again", async () => {
    const { context, ask } = await started();
    const before = await ask();
    await changeSetting.run(context, { key: "cost.hourlyRate", value: 1 });
    await changeSetting.run(context, { key: "changes.failureWindowDays", value: 0 });
    expect(await ask()).toEqual(before);
    await expect(create.run(context, { terms: { ...terms, name: "FEES" } })).rejects.toThrow(
      /locked/,
    );
  });

  test("shows an amendment beside what the original terms give", async () => {
    const { context, ask } = await started();
    const change = (written) =>
      amend.run(context, { name: "fees", reason: "Holiday", terms: written });
    await expect(change({ trial })).rejects.toThrow(/none of the terms/);
    await expect(change({ trial: { from: "2026-03-20" } })).rejects.toThrow(/overlaps/);
    await change({ trial: { to: "2026-04-01" } });
    expect(await ask()).toMatchObject({
      verdict: "inconclusive",
      originalVerdict: "stop",
      amendments: [
        {
          reason: "Holiday",
          differences: [{ key: "trial.to", from: "2026-04-26", to: "2026-04-01" }],
        },
      ],
    });
    await remove.run(context, { name: "fees" });
    await expect(ask()).rejects.toThrow(/no pilot named fees/);
  });

  test("gets no early verdict from a future instant, nor one from old data", async () => {
    const early = await (await started()).ask(
      { asOf: Date.parse("2030-01-01") },
      Date.parse("2026-05-01"),
    );
    expect(early.verdict).toBe("collecting");
    const stale = await (await started({ syncedOn: "2026-04-27" })).ask();
    expect(stale).toMatchObject({
      verdict: "collecting",
      dataWarning: expect.stringMatching(/Sync or import/),
    });
  });
});
