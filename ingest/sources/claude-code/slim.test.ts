import { expect, test } from "vitest";
import { slim } from "./slim";

const BULK = "x".repeat(2000);
const result = { type: "user", message: { content: "ok" }, timestamp: "2026-06-01T09:00:00.000Z" };
const after = { sourceToolAssistantUUID: "a" };

test.each([{}, { userType: "external" }])("leaves out a read's side data, after %o", (before) => {
  const line = JSON.stringify({ ...before, ...result, toolUseResult: { type: BULK }, ...after });
  expect(JSON.parse(slim(line))).toEqual({ ...before, ...result, ...after });
});

test("keeps a dispatch's side data", () => {
  const line = JSON.stringify({ ...result, toolUseResult: { status: BULK }, ...after });
  expect(slim(line)).toBe(line);
});

test.each([
  { userType: "external", type: "progress", data: { type: "bash_progress", output: BULK } },
  { type: "file-history-snapshot", snapshot: BULK },
])("drops a $type record, unless it is torn", (record) => {
  const line = JSON.stringify(record);
  expect(slim(line)).toBeUndefined();
  expect(slim(line.slice(0, -5))).toBe(line.slice(0, -5));
});
