import { expect, test } from "vitest";
import { auditDetail } from "./audit-detail";

test("keeps secrets out of the audit log, and its entries short", () => {
  const input = {
    repo: "https://me:hunter2@example.com/a/b",
    apiToken: "hunter2",
    rows: Array(99).fill(1),
  };
  expect(JSON.parse(auditDetail(input))).toEqual({
    repo: "https://(hidden)@example.com/a/b",
    apiToken: "(hidden)",
    rows: "(99 items)",
  });
  expect(auditDetail({ text: "x".repeat(1e6) }).length).toBeLessThan(5000);
});
