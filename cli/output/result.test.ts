import { join } from "node:path";
import { expect, test } from "vitest";
import template from "@/lib/reports/changes/template";
import statement from "@/lib/reports/finance/statement";
import { chosenFormat, deliver } from "./result";

test("a file that cannot be written is named, with the reason", () => {
  expect(() => chosenFormat(template, { out: "changes.xlsx" })).toThrow(
    "Cannot write changes.xlsx: end its name in one of .json, .csv",
  );
  const out = join(import.meta.dirname, "missing", "changes.csv");
  expect(() => deliver({ body: "" }, out)).toThrow(`Cannot write ${out}: there is no such`);
});

test("a form is not written under the ending of another", () => {
  expect(() => chosenFormat(template, { json: true, out: "a.csv" })).toThrow("in .json");
  expect(() => chosenFormat(template, { csv: true, out: "a.xlsx" })).toThrow("in .csv");
  expect(chosenFormat(template, { csv: true, out: "a.txt" })).toBe("csv");
  expect(chosenFormat(statement, { format: "focus", out: "a.csv" })).toBe("focus");
});
