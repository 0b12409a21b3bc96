import { expect, test } from "vitest";
import { pathMatcher } from "./paths";
import { readContract } from "./read-contract";

test("a name with no value counts as left out", () => {
  expect(readContract("task:\neditable_files: [src]\nread_only_contracts:\n#  - api\n")).toEqual({
    editable_files: ["src"],
  });
});

test.each(["'src\\\\ledger\\\\**'", "src\\ledger", "src/{ledger,fees}/**"])(
  "%s freezes the folder",
  (pattern) => {
    const { read_only_contracts } = readContract(`read_only_contracts: ${pattern}`);
    expect(pathMatcher(read_only_contracts)("src/ledger/post.ts")).toBe(true);
  },
);

test.each([
  ["editable_files:", "Write [] to allow no file"],
  ["read_only_contracts: src/ledger/**, docs/**", "List several paths"],
  ["read_only_contracts: [“src/ledger/**”]", "straight quotes"],
  ["editable_files:\n  - !src/ledger", "starts with ! in quotes"],
  ["editable_files:\n  - **/*.ts", "in quotes"],
  ["editable_files: [src/{fees,retry}/**]", "in quotes"],
  ["task: Fix: fees", "in quotes"],
])("%j is refused with the remedy", (text, remedy) => {
  expect(() => readContract(text)).toThrow(remedy);
});
