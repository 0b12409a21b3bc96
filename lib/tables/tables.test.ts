import ExcelJS from "exceljs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { dateOrderOf, instantReader } from "./instants";
import { readNumber } from "./numbers";
import { readTable } from "./read-table";

const shape = { columns: { name: [], mergedAt: ["merged"] }, required: [["name"]] };
const cellsOf = async (file) => (await readTable(file, shape)).rows.map((row) => row.cells);

describe("tables", () => {
  test.each([
    'name,mergedAt\n"a, b",x\n',
    "\ufeffName;Merged at (UTC)\r\na, b;x\r\n;\r\nTotal;1\r\n",
    'Export, of March\n\nMERGED, NAME \n\nx, "a, b"\n',
    "sep=\t\nname\tmerged_at\tother\ra, b\tx\ty",
  ])("%j", async (text) => {
    expect(await cellsOf(text)).toEqual([{ name: "a, b", mergedAt: "x" }]);
  });

  test("a broken row is named by its line, and spoils no other", async () => {
    const { rows } = await readTable('name,merged\n"a\nb",1\nc,d,2\n"e,3\nf,4\n', shape);
    expect(rows.map((row) => [row.line, row.problem ?? row.cells.name])).toEqual([
      [2, "a\nb"],
      [4, "it has more cells than the header"],
      [5, "a quote is out of place"],
      [6, "f"],
    ]);
  });

  test("a workbook's table is found on any sheet", async () => {
    const workbook = new ExcelJS.Workbook();
    workbook.addWorksheet("Notes").addRow(["Read me"]);
    const merged = new Date("2026-03-02T09:00:00Z");
    workbook
      .addWorksheet("Data")
      .addRows([[], ["", "Name", "Merged"], ["", { formula: "1+1", result: 2 }, merged]]);
    workbook
      .getWorksheet("Data")
      .addRow(["", { text: "#7", hyperlink: "https://example.com/pull/7" }]);
    const bytes = new Uint8Array(await workbook.xlsx.writeBuffer());
    expect(await cellsOf(bytes)).toEqual([
      { name: 2, mergedAt: merged },
      { name: "https://example.com/pull/7" },
    ]);
  });

  test("a missing column and too many rows are refused", async () => {
    await expect(cellsOf("merged\n1")).rejects.toThrow("a column named name");
    await expect(cellsOf(`name${"\na".repeat(1_000_001)}`)).rejects.toThrow("1,000,000 rows");
  });

  test("a sheet past the limit is refused before the workbook is opened", async () => {
    const rows = strToU8("<row><c><v>1</v></c></row>".repeat(1_000_100));
    const unopenable = zipSync({ "xl/worksheets/sheet1.xml": rows }, { level: 0 });
    await expect(cellsOf(unopenable)).rejects.toThrow("limit of 1,000,000 rows");
  });

  test("neither the lines of a cell nor empty rows count towards the limit", async () => {
    expect(await cellsOf(`name,body\na,"${"x\n".repeat(1_000_100)}"`)).toEqual([{ name: "a" }]);
    expect(await cellsOf(`name,body\na,${"\n,".repeat(1_048_574)}`)).toEqual([{ name: "a" }]);
    const workbook = new ExcelJS.Workbook();
    const sheet = workbook.addWorksheet("Data");
    sheet.addRows([["name"], ["a"]]);
    sheet.getCell("A1048576").numFmt = "0.00";
    expect(await cellsOf(new Uint8Array(await workbook.xlsx.writeBuffer()))).toEqual([
      { name: "a" },
    ]);
  });
});

describe("dates", () => {
  const { read } = instantReader("Europe/London");
  test.each([
    "2026-06-30T13:30:00Z",
    "2026-06-30 14:30",
    "2026/06/30 14:30:00",
    "30/06/26 2:30 PM",
    "30.06.2026, 14:30",
    "30 June 2026 14:30",
    "Jun 30, 2026, 2:30\u202fpm",
    "Tue, 30 Jun 2026 13:30:00 GMT",
    "2026-06-30 19:00:00 +0530 IST",
    "2026-06-30 13:30:00 UTC",
    "2026-06-30 08:30:00-05",
    "46203,6041667",
    1782826200,
    new Date("2026-06-30T14:30:00Z"),
  ])("%s", (value) => expect(read(value)).toBe(Date.parse("2026-06-30T13:30:00Z")));

  test.each(["2026-02-30T00:00:00Z", "31/04/2026", "soon", "12", "2026-06-30 14:30 CST"])(
    "%s is refused",
    (value) => expect(() => read(value)).toThrow("not a date"),
  );

  test("the order comes from the whole file, and is never guessed", () => {
    expect(dateOrderOf(["01/02/2026", "01/13/2026"])).toBe("month-first");
    expect(() => dateOrderOf(["01/02/2026"])).toThrow("--dates day-first");
    expect(() => dateOrderOf(["01/02/2026", "13/01/2026", "01/13/2026"])).toThrow("two ways");
  });
});

test("numbers", () => {
  const typed = ["1,234.5", "1.234,5", "1\u00a0234,5", "１２３４.５"];
  expect(typed.map((text) => readNumber(text))).toEqual(typed.map(() => 1234.5));
  expect(readNumber("1.234", { whole: true })).toBe(1234);
  expect(() => readNumber("1.234", { mayUseDecimalComma: true })).toThrow(
    "thousands or a fraction",
  );
  expect(() => readNumber("#DIV/0!")).toThrow("not a number");
});
