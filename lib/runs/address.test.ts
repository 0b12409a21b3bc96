import { expect, test } from "vitest";
import { parseRanges, runHref } from "./address";

test("reads call numbers as people type them", () => {
  expect(parseRanges(" 30 – 12, 41")).toEqual([
    { firstCall: 12, lastCall: 30 },
    { firstCall: 41, lastCall: 41 },
  ]);
});

test.each(["", "0", "3-", "1,,2", "-4", "1e3", "2.5"])("refuses %j", (text) => {
  expect(parseRanges(text)).toBeNull();
});

test("an address keeps odd ids whole, and names only a thread other than the main one", () => {
  const calls = [{ firstCall: 2, lastCall: 5 }];
  expect(runHref("a/b?c", { thread: "a/b?c" })).toBe("/runs/a%2Fb%3Fc");
  expect(runHref("a", { thread: "a/w&1", calls })).toBe(
    "/runs/a?thread=a%2Fw%261&calls=2-5#context",
  );
});
