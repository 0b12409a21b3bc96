import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  countOf,
  formatBytes,
  formatCell,
  formatChange,
  formatMovement,
  formatTick,
  formatUsd,
  formatUsdParts,
} from "./numbers";

test.each([
  ["usd", 1234.5, "$1,234.50"],
  ["usd", 0, "$0.00"],
  ["usd", 0.001, "<$0.01"],
  ["usd", -0.001, "$0.00"],
  ["usd", -3, "-$3.00"],
  ["tokens", 0.4, "0"],
  ["tokens", 812, "812"],
  ["tokens", 45_640, "45.6K"],
  ["tokens", 999_999, "1M"],
  ["tokens", 2_345_000_000, "2.35B"],
  ["count", 1_234_567, "1,234,567"],
  ["decimal", 0.00412, "0.0041"],
  ["decimal", 22.44, "22.4"],
  ["decimal", 1204.4, "1,204"],
  ["percent", 0, "0%"],
  ["percent", 0.0001, "<0.1%"],
  ["percent", -0.0001, ">-0.1%"],
  ["percent", 0.12, "12.0%"],
  ["percent", 0.9999, ">99.9%"],
  ["percent", 1, "100%"],
  ["duration", 45_000, "45 s"],
  ["duration", 59_900, "1 min"],
  ["duration", 3_599_000, "1 h"],
  ["duration", 48 * 3_600_000, "48 h"],
  ["duration", 60 * 3_600_000, "2.5 d"],
  ["text", 2026, "2026"],
  ["usd", "Total", "Total"],
])("%s prints %s as %s", (format, value, printed) => {
  expect(formatCell(value, { format })).toBe(printed);
});

test.each(["count", "tokens", "usd", "money", "decimal", "percent", "duration"])(
  "an unknown %s is never zero",
  (format) => {
    for (const value of [null, Number.NaN, Number.POSITIVE_INFINITY]) {
      expect(formatCell(value, { format })).toBe("unknown");
    }
  },
);

test("money is printed to its currency's smallest coin", () => {
  expect(formatCell(200, { format: "money", currency: "GBP" })).toBe("£200.00");
  expect(formatCell(1234.6, { format: "money", currency: "JPY" })).toBe("¥1,235");
});

test("ticks, changes, sizes and counted nouns", () => {
  expect(formatTick(1500, { format: "usd" })).toBe("$1.5K");
  expect(formatTick(0.2, { format: "percent" })).toBe("20%");
  expect([0.123, -0.03, 0.001].map(formatChange)).toEqual(["+12%", "-3%", "0%"]);
  expect([0, 1500, 793e6].map(formatBytes)).toEqual(["0 B", "1.5 kB", "793 MB"]);
  expect([countOf(1, "run"), countOf(1204, "run")]).toEqual(["1 run", "1,204 runs"]);
});

test("gives a spare cent to the part that is nearest to it, and keeps unknown and tiny parts", () => {
  const parts = [1.004, 2.003, 19.99, null, 0, 0.002];
  expect(formatUsdParts(parts, 22.999).join(" ")).toBe("$1.01 $2.00 $19.99 unknown $0.00 <$0.01");
});

test("prints parts that add up to the printed total, each within a cent of its value", async () => {
  const centsIn = (text) => (text.startsWith("<") ? 0 : Number(text.replace(/\D/g, "")));
  const amount = fc.nat(5_000_000).map((mills) => mills / 1000);
  const addsUp = fc.property(fc.array(amount, { maxLength: 8 }), (parts) => {
    const total = parts.reduce((sum, part) => sum + part, 0);
    const printed = formatUsdParts(parts, total).map(centsIn);
    expect(printed.reduce((sum, cents) => sum + cents, 0)).toBe(centsIn(formatUsd(total)));
    expect(printed.filter((cents, index) => Math.abs(cents - parts[index] * 100) >= 1)).toEqual([]);
  });
  await fc.assert(addsUp, { seed: 1, numRuns: 500 });
});

test("a movement is relative, unless that would mislead", () => {
  expect(formatMovement(112, 100, "usd")).toBe("+12%");
  expect(formatMovement(0.4, 0.5, "percent")).toBe("Down");
  expect(formatMovement(5, 0, "count")).toBe("Up");
  expect(formatMovement(999, 1000, "count")).toBe("Down");
});
