import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import forget from "@/lib/actions/changes/forget";
import log from "@/lib/actions/changes/log";
import { csvOf } from "@/lib/format/csv";
import list from "@/lib/reports/changes/list";
import show from "@/lib/reports/changes/show";
import template from "@/lib/reports/changes/template";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { importChangesFile } from "./import-file";

const TABLE = `Pull requests, March
Repo;PR;Title;Created at;Merged at;State;Lines added;First review
example/service;1;One;02/03/2026 09:00;04/03/2026 09:00;merged;300;03/03/2026 09:00
example/service;2;Two;02/03/2026 09:00;;merged;10;
example/service;x;Three;02/03/2026 09:00;;open;10;
`;
const change = "example/service#1";

describeStores("a file of changes", (open) => {
  async function start() {
    const context = await readContext(await open());
    return {
      load: (text, options = {}) =>
        importChangesFile(context, Buffer.from(text), { tz: "UTC", ...options }),
      ask: (question, input = {}) => question.run(context, question.input.parse(input)),
    };
  }

  test("dates are never guessed, bad rows are named, and the rest goes in once", async () => {
    const { load, ask } = await start();
    await expect(load(TABLE)).rejects.toThrow("--dates day-first");
    expect(await load(TABLE, { dates: "day-first" })).toMatchObject({
      added: 1,
      problems: [
        "line 4: it is merged, and has no mergedAt",
        'line 5: number: "x" is not a number',
      ],
    });
    expect(await load(TABLE, { dates: "day-first" })).toMatchObject({ added: 0, unchanged: 1 });
    // 5 + 60 minutes of review, two days of delay, and the risk of a wide change.
    expect(await ask(list)).toMatchObject({
      costPerAccepted: { review: 162.5, delay: 100, risk: 200, total: 462.5 },
      tokenUsdPerAccepted: null,
      assumedShare: 1,
      basis: { generation: null, review: "estimated", risk: "assumed" },
    });
  });

  test("what a file holds and no figure counts is named", async () => {
    const { load } = await start();
    await load(TABLE, { dates: "day-first" });
    const warningsOf = async (file) => (await load(file)).warnings;

    expect(await warningsOf(`Change,Review minutes\n${change},20\n${change},20`)).toEqual([
      expect.stringMatching(/^line 3: .* reviewMinutes on line 2/),
    ]);
    const incidents = ["2026-03-04T00:00:00Z", "2026-03-05T00:00:00Z"];
    const rows = incidents.map((at) => `${change},20,${at}`);
    expect(await warningsOf(["Change,Review minutes,Incident at", ...rows].join("\n"))).toEqual([
      expect.stringMatching(/^line 2: .* no failure.* 2026-03-04T09:00/),
    ]);

    const workbook = new ExcelJS.Workbook();
    workbook.addWorksheet("Notes").addRow(["Change", "Why"]);
    for (const name of ["March", "April"]) {
      workbook.addWorksheet(name).addRows([
        ["Change", "Review minutes"],
        [change, 5],
      ]);
    }
    expect(await warningsOf(await workbook.xlsx.writeBuffer())).toEqual([
      expect.stringContaining("Sheets not read: April."),
    ]);
  });

  test("a row is refused if it is dated far ahead, or may not be open", async () => {
    const { load } = await start();
    const rows = ["2096-03-02,merged", ",Done", ",In review", ",", "2026-03-02,Done"];
    const table = rows.map((row, index) => `${index + 1},2026-03-01,${row}`).join("\n");
    expect(await load(`PR,Created,Merged,Status\n${table}`, { repo: "a/b" })).toMatchObject({
      added: 3,
      problems: [
        "line 2: mergedAt: 2096-03-02T00:00:00.000Z is in the future",
        expect.stringContaining('line 3: it has no end, and its state "done" is not known'),
      ],
    });
  });

  test("logging that would do nothing is refused", async () => {
    const { load, ask } = await start();
    await load(TABLE, { dates: "day-first" });
    await expect(ask(log, { change })).rejects.toThrow("Give minutes or an incident");
    await expect(ask(log, { change, removeIncidentAt: "2026-03-05" })).rejects.toThrow(
      "No incident",
    );
  });

  test("logged minutes and incidents outlast a later import, and an old export undoes nothing", async () => {
    const { load, ask } = await start();
    await load(TABLE, { dates: "day-first" });
    const logged = await load(`Change,Review minutes\n${change},1:30\nexample/service#9,5\n`);
    expect(logged).toMatchObject({ updated: 1, problems: [expect.stringContaining("line 3")] });
    await ask(log, { change, authorMinutes: 20, incidentAt: "2026-03-05T00:00:00Z" });
    await load(
      JSON.stringify([
        {
          url: "https://example.com/example/service/pull/1",
          state: "OPEN",
          createdAt: "2026-03-02T09:00:00Z",
        },
      ]),
    );
    const shown = await ask(show, { change });
    expect(shown).toMatchObject({
      state: "merged",
      failure: "incident",
      cost: { review: 225, generation: 50 },
    });
    expect(shown.parts.reduce((sum, part) => sum + part.usd, 0)).toBe(shown.cost.total);

    await ask(log, { change, reviewMinutes: null, removeIncidentAt: "2026-03-05T00:00:00Z" });
    expect(await ask(show, { change })).toMatchObject({ failure: null, cost: { review: 162.5 } });
    await expect(ask(log, { change, incidentAt: "2026-03-01" })).rejects.toThrow(
      "must follow the merge",
    );
  });

  test("a table takes no reviews from an export, and an unknown end is never taken for abandoned", async () => {
    const { load, ask } = await start();
    const review = {
      author: { login: "engineer-2" },
      state: "APPROVED",
      submittedAt: "2026-03-03",
    };
    const exported = [
      { repo: "example/service", number: 1, createdAt: "2026-03-02", reviews: [review] },
      {
        repo: "example/service",
        number: 2,
        createdAt: "2026-03-02",
        reviews: [{ ...review, state: "LGTM" }],
      },
    ];
    const fenced = ["```json", JSON.stringify(exported), "```"].join("\n");
    expect(await load(fenced)).toMatchObject({
      added: 1,
      problems: [expect.stringContaining("entry 2: reviews")],
    });
    const { problems } = await load(
      `Change,Created,First review,Closed,Status\n${change},2026-03-02,,2026-03-04,Completed\nexample/service#3,2026-03-02,,2026-03-04,Done`,
    );
    expect(problems).toEqual([expect.stringContaining("nothing says whether it merged")]);
    expect(await ask(show, { change })).toMatchObject({ state: "merged", reviewers: 1 });
  });

  test("the template imports cleanly, and a repo can be forgotten", async () => {
    const { load, ask } = await start();
    const result = await load(csvOf(template.table(await ask(template))));
    expect(result).toMatchObject({
      added: 1,
      skipped: 0,
      warnings: [expect.stringContaining("UTC")],
    });
    expect(await ask(show, { change })).toMatchObject({ scope: "contained", lines: 134 });
    await expect(async () => ask(forget, { repo: "example/service" })).rejects.toThrow("--confirm");
    await ask(forget, { repo: "example/service", confirm: true });
    expect(await ask(list)).toMatchObject({ changes: [], costPerAccepted: null });
  });
});
