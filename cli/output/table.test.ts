import { expect, test } from "vitest";
import { csvOf } from "@/lib/format/csv";
import { tableText } from "./table";

test("a terminal's parts add up to their total, while the CSV's stay unrounded", () => {
  const table = {
    columns: [{ title: "Cost", format: "usd", addsUp: true }],
    rows: [[1.004], [null], [2.003]],
    total: [3.007],
  };
  expect(tableText(table).match(/\$\S+|unknown/g)).toEqual(["$1.01", "unknown", "$2.00", "$3.01"]);
  expect(csvOf(table)).toContain("1.004");
});
