import { expect, test } from "vitest";
import { parseDocument } from "./document";

test.each([
  ["JSON", '{ "cost": { "hourlyRate": 90 } }'],
  ["YAML from Windows", "\ufeffcost:\r\n\thourlyRate: 90\r\n"],
  ["YAML copied from a web page", "cost:\n\u00a0\u00a0hourlyRate:\u00a090"],
  ["YAML copied from a chat", "```yaml\ncost:\n  hourlyRate: 90\n```\n"],
  ["JSON with comments", '// Ours\n{\n  // In dollars\n  "cost": { "hourlyRate": 90 }\n}'],
  ["YAML between rules", "---\ncost:\n  hourlyRate: 90\n---\n"],
])("reads %s", (_, text) => {
  expect(parseDocument(text)).toEqual({ cost: { hourlyRate: 90 } });
});

test.each([
  ["cost: { incidentLoss: 20,000 }", '"000" stands alone between braces. Write numbers without'],
  ["usdPer: { GBP: 1,35 }", "without commas"],
  ["cost: { hourlyRate:150 }", "a space after the colon"],
  ["timeZone: UTC\n---\ncost: {}", "splits it in two"],
])("%j is refused, and not read in part", (text, remedy) => {
  expect(() => parseDocument(text)).toThrow(remedy);
});

test("a name with a colon and no value is null", () => {
  expect(parseDocument("cost: { hourlyRate: }\nflow:")).toEqual({
    cost: { hourlyRate: null },
    flow: null,
  });
});
