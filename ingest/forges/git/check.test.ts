import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { checkMarkdown } from "@/lib/guardrails/result";
import { scratchRepo } from "@/scripts/scratch-repo";
import { checkBranch } from "./check";

const CONTRACT = ".outlay/contract.yaml";
const TERMS = `task: Add a fee for @everyone
editable_files: [src/fees/**]
read_only_contracts: [src/ledger/**]
verification_gates: [npm test]
`;
const FEE_TEST = 'test("fee", () => {\n  expect(fee(1)).toBe(2);\n});\n';

function branchOff(files = {}) {
  const repo = scratchRepo();
  repo.commit("Start", {
    "src/fees/fee.test.ts": FEE_TEST,
    "src/ledger/entry.ts": "export const entry = 1;\n",
    "package.json": '{\n  "scripts": {\n    "test": "vitest run"\n  }\n}\n',
    ...files,
  });
  repo.git("switch", "--create", "fees");
  const readText = (path) => readFile(path, "utf8");
  return {
    ...repo,
    check: (options = {}) => checkBranch(`${repo.folder}/src`, { readText, ...options }),
  };
}
const found = ({ breaches }) => breaches.map(({ kind, path }) => `${kind} ${path}`);

test("work inside its contract passes, whatever the base did meanwhile", async () => {
  const { commit, git, check } = branchOff();
  commit("Add a fee", { [CONTRACT]: TERMS, "src/fees/retry.ts": "one\ntwo\n" });
  git("switch", "main");
  commit("Move on", { "src/ledger/entry.ts": "export const entry = 2;\n" });
  git("switch", "fees");
  expect(await check()).toMatchObject({
    passed: true,
    base: "main",
    files: 2,
    additions: 6,
    verificationGates: ["npm test"],
  });
});

test("each kind of breach is found, committed or not", async () => {
  const { commit, git, write, check } = branchOff();
  git("mv", "src/ledger/entry.ts", "src/fees/entry.ts");
  commit("Add a fee", {
    [CONTRACT]: TERMS,
    "src/fees/fee.test.ts": FEE_TEST.replace("toBe(2)", "toBeDefined()"),
    'notes/é "draft" `x`.txt': "text\n",
  });
  write({
    "package.json": '{\n  "scripts": {\n    "test": "true"\n  }\n}\n',
    "src/fees/new.test.ts": 'test.skip("later", () => {});\n',
  });
  const committed = [
    'out-of-scope notes/é "draft" `x`.txt',
    "frozen src/ledger/entry.ts",
    "assertion-changed src/fees/fee.test.ts",
  ];
  expect(found(await check({ committed: true }))).toEqual(committed);
  const result = await check();
  expect(found(result).sort()).toEqual(
    [
      ...committed,
      "out-of-scope package.json",
      "test-skipped src/fees/new.test.ts",
      "verification-altered package.json",
    ].sort(),
  );
  const markdown = checkMarkdown(result);
  expect(markdown).toContain("### Check failed: 6 breaches");
  expect(markdown).toContain("Task: `Add a fee for @everyone`");
  expect(markdown).toContain('`` notes/é "draft" `x`.txt ``');
  expect(markdown).toContain("`src/fees/fee.test.ts:2` `expect(fee(1)).toBe(2);`");
});

test("a contract may allow a test to change", async () => {
  const { commit, check } = branchOff();
  commit("Drop the fee", {
    [CONTRACT]: "Editable checks: src/fees\n",
    "src/fees/fee.test.ts": null,
  });
  expect(await check()).toMatchObject({ passed: true, allowed: [{ kind: "assertion-removed" }] });
});

test.each([["editable_files: ['**']\n"], [null]])(
  "a contract that freezes itself holds when replaced by %j",
  async (text) => {
    const { commit, check } = branchOff({
      [CONTRACT]: "read_only_contracts: [.outlay, src/ledger]\n",
    });
    commit("Loosen", { [CONTRACT]: text, "src/ledger/entry.ts": "changed\n" });
    expect(found(await check())).toEqual([`frozen ${CONTRACT}`, "frozen src/ledger/entry.ts"]);
  },
);

test("a mistyped contract or base is refused, and never passes", async () => {
  const { write, check } = branchOff();
  await expect(check({ base: "--output=x" })).rejects.toThrow("There is no branch or commit");
  write({ [CONTRACT]: "editable: [src]\n" });
  await expect(check()).rejects.toThrow("editable");
});
