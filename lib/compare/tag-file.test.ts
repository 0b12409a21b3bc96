import ExcelJS from "exceljs";
import { expect, it } from "vitest";
import { readTagFile } from "./tag-file";
import { fileNotes } from "./wording";

const readText = (text: string) => readTagFile(Buffer.from(text));
const CLEAN = { run: "abcd", arm: "lean", task: "fees", passed: true, scores: { Quality: 4.5 } };

it.each([
  "run,arm,task,outcome,Quality\nabcd,lean,fees,pass,4.5\n",
  "\ufeffMy experiment\r\n\r\nSession ID;Setup;Task;Passed;Quality\r\nabcd; lean ;fees;YES;4,5\r\n;;;;\r\n",
  "run,arm,task,outcome,Quality\nabcd,lean,ｆｅｅｓ\0,pass,4.5E+00\n",
  "Quality\tResult\tARM\tTask name\tRun\tNotes\n450%\tPassed\tlean\tfees\tabcd\twent well\n",
])("reads %j", async (text) => {
  expect(await readText(text)).toMatchObject({ rows: [{ request: CLEAN }], skipped: [] });
});

it("reads a range of calls from one column or two", async () => {
  const { rows } = await readText("run,arm,calls,first call,last call\na,x,3-9,,\nb,x,,3,9\n");
  expect(rows.map(({ request }) => [request.firstCall, request.lastCall])).toEqual([
    [3, 9],
    [3, 9],
  ]);
});

it("names a second sheet of tags, which it does not read", async () => {
  const workbook = new ExcelJS.Workbook();
  for (const name of ["First", "Second"]) {
    workbook.addWorksheet(name).addRows([
      ["run", "arm"],
      ["a", name],
    ]);
  }
  const file = await readTagFile(Buffer.from(await workbook.xlsx.writeBuffer()));
  expect(fileNotes(file)).toEqual([expect.stringContaining("Sheets not read: Second.")]);
});

it("names each row that it cannot use, and keeps the rest", async () => {
  const file = await readText(
    "run,arm,outcome,tests\na,x,maybe,1\nb,,pass,1\nc,x,fail,lots\nd,x,,\n",
  );
  expect(file.rows).toMatchObject([{ line: 5, request: { passed: undefined, scores: {} } }]);
  expect(file.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '2 The outcome "maybe" is neither pass nor fail',
    "3 It names no arm",
    '4 "lots" is not a number',
  ]);
});

it("refuses a table without the columns that it needs", async () => {
  await expect(readText("run,task\na,b\n")).rejects.toThrow("a column named arm");
});
