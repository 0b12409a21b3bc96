import { expect, test } from "vitest";
import { formatAgo, formatInstant, formatRange } from "./dates";
import { labelOf } from "./labels";

test("a range names the year once, and its open ends", () => {
  expect(formatRange("2026-03-02", "2026-03-29")).toBe("2 Mar – 29 Mar 2026");
  expect(formatRange("2025-12-30", "2026-01-02")).toBe("30 Dec 2025 – 2 Jan 2026");
  expect(formatRange("2026-03-02")).toBe("since 2 Mar 2026");
  expect(formatRange()).toBe("all time");
});

test("an instant is shown in the given zone", () => {
  expect(formatInstant("2026-06-10T23:05:00Z", "Europe/London")).toBe("11 Jun 2026, 00:05");
  expect(formatInstant(null)).toBe("unknown");
  expect(formatAgo(0, 12 * 60_000)).toBe("12 min ago");
});

test("a key with no term is its own label", () => {
  expect(labelOf("role", "reviewer")).toBe("Reviewer");
  expect(labelOf("role", "constructor")).toBe("constructor");
  expect(labelOf("month", "2026-06")).toBe("Jun 2026");
  expect(labelOf("tool", "")).toBe("No tool");
});
