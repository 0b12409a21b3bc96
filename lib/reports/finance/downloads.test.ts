import ExcelJS from "exceljs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvOf } from "@/lib/format/csv";
import { describeStores } from "@/lib/store/testing";
import { downloads } from "./downloads";
import report from "./statement";
import { MAX_PLAN, officeOf } from "./testing";

const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

describeStores("exports", (open) => {
  async function june() {
    const office = officeOf(await open());
    await office.spend([
      { on: "2026-06-10", usd: 1000, project: "=1+1" },
      { on: "2026-06-10", usd: 50, project: "<b>shop</b>", source: "codex" },
    ]);
    const idle = { ...MAX_PLAN, name: "Pro", source: "cursor", monthlyPrice: 20 };
    await office.set({
      currency: "GBP",
      usdPer: { GBP: 1.25 },
      plans: [MAX_PLAN, idle],
      apiDiscount: { codex: 0.1 },
    });
    return office.ask({ month: "2026-06", tz: "Europe/London" });
  }

  function expectBasis(text) {
    for (const part of ["genai-prices", "1 GBP = 1.25 USD", "Europe/London"]) {
      expect(text).toContain(part);
    }
  }

  test("the workbook has formatted numbers, sums, plain text and its assumptions", async () => {
    const { body, fileName } = await downloads.xlsx.make(await june());
    const workbook = await new ExcelJS.Workbook().xlsx.load(body);
    const sheet = workbook.getWorksheet("By project");
    expect(fileName).toBe("outlay-2026-06.xlsx");
    expect(sheet.getCell("A2")).toMatchObject({ value: "=1+1", type: ExcelJS.ValueType.String });
    expect(sheet.getCell("C2")).toMatchObject({ value: 160, numFmt: '"£"#,##0.00' });
    expect(sheet.getCell("C5").value).toEqual({ formula: "SUM(C2:C4)", result: 212 });
    expectBasis(workbook.getWorksheet("Assumptions").getSheetValues().join());
  });

  test("FOCUS bills a fee as a purchase, and spreads its effect over the usage", async () => {
    const { body } = await downloads.focus.make(await june());
    const rows = rowsOf(body);
    const costs = ["ChargeCategory", "ListCost", "BilledCost", "EffectiveCost"];
    expect(rows.map((row) => costs.map((name) => row[name]).join(" "))).toEqual([
      "Purchase 160 160 0",
      "Usage 800 0 160",
      "Usage 40 36 36",
      "Purchase 16 16 16",
    ]);
    expect(rows[1]).toMatchObject({
      BillingPeriodStart: "2026-05-31T23:00:00Z",
      BillingPeriodEnd: "2026-06-30T23:00:00Z",
      ProviderName: "Anthropic",
      x_Project: "'=1+1",
    });
    expectBasis(body);
  });

  test("CSV and the printable statement keep text as text, and name their basis", async () => {
    const statement = await june();
    const csv = csvOf(report.table(statement, { by: "project" }));
    expect(rowsOf(csv)[0]).toMatchObject({ Project: "'=1+1", Paid: "160", Currency: "GBP" });
    expectBasis(csv);
    const { body } = await downloads.html.make(statement);
    expect(body).not.toContain("<b>");
    expect(body).toContain("£212.00");
    expectBasis(body);
  });

  test("a statement prints a discount in full", async () => {
    const office = officeOf(await open());
    await office.spend([{ on: "2026-06-10", usd: 100, source: "codex" }]);
    await office.set({ apiDiscount: { codex: 0.1225 } });
    const { body } = await downloads.html.make(await office.ask({ month: "2026-06" }));
    for (const part of ["12.25% off", "less 12.25%", "$87.75"]) expect(body).toContain(part);
  });
});
