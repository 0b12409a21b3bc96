import { expect, test } from "vitest";
import { auditDetail } from "./audit-detail";
import { auditWords } from "./audit-words";

test.each([
  [{}, ""],
  [{ email: "ann@example.com", role: "admin" }, "Email: ann@example.com; Role: admin"],
  [{ key: "cost.hourlyRate", value: null }, "Key: cost.hourlyRate; Value: none"],
  [{ reviewMinutes: 0, confirm: true, run: [] }, "Review minutes: 0; Confirm: yes; Run: none"],
  [{ usdPer: { GBP: 1.35 } }, "Usd per: (GBP 1.35)"],
  [
    { plans: [{ name: "Max", monthlyPrice: 200 }, { name: "Pro" }] },
    "Plans: (name Max, monthly price 200), (name Pro)",
  ],
  [{ text: "cost:\n  hourlyRate: 150\n" }, "Text: cost: hourlyRate: 150"],
])("words the detail %j", (input, words) => {
  expect(auditWords(auditDetail(input))).toBe(words);
});

test("gives a detail that was cut as it is", () => {
  const detail = auditDetail({ rows: Array(9).fill("x".repeat(3000)) });
  expect(auditWords(detail)).toBe(detail);
});
