import { join } from "node:path";
import { expect, test } from "vitest";
import template from "@/lib/reports/changes/template";
import { chosenFormat, deliver } from "./result";

test("a file that cannot be written is named, with the reason", () => {
  expect(() => chosenFormat(template, { out: "changes.xlsx" })).toThrow(
    "Cannot write changes.xlsx: end its name in one of .json, .csv",
  );
  const out = join(import.meta.dirname, "missing", "changes.csv");
  expect(() => deliver({ body: "" }, out)).toThrow(`Cannot write ${out}: there is no such`);
});
