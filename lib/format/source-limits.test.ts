import { expect, test } from "vitest";
import { canTell, sourceLimits } from "./source-limits";

test("a limit that sources share is said once, and names only those in view", () => {
  expect(sourceLimits(["pi", "claude-code", "opencode", "pi", "atif"], ["links"])).toEqual([
    expect.stringMatching(/^OpenCode, Pi and ATIF logs name no branch/),
  ]);
  expect(sourceLimits(["claude-code"])).toEqual([]);
});

test("only a figure that a source never gives cannot be told", () => {
  expect(canTell("pi", "roles")).toBe(false);
  expect(canTell("pi", "links")).toBe(true);
  expect(canTell("codex", "roles")).toBe(true);
});
