import { expect, test } from "vitest";
import { parseDocument } from "./document";

test.each([
  ["JSON", '{ "cost": { "hourlyRate": 90 } }'],
  ["YAML from Windows", "\ufeffcost:\r\n\thourlyRate: 90\r\n"],
  ["YAML copied from a web page", "cost:\n\u00a0\u00a0hourlyRate:\u00a090"],
  ["YAML copied from a chat", "```yaml\ncost:\n  hourlyRate: 90\n```\n"],
])("reads %s", (_, text) => {
  expect(parseDocument(text)).toEqual({ cost: { hourlyRate: 90 } });
});
