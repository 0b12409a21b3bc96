import { describe, expect, test } from "vitest";
import { diffReader } from "./diff";
import { judgeDiff, needsText } from "./judge";

/** Each file is its hunk's lines, with their marks. */
function kindsOf(files, contract = {}) {
  const reader = diffReader(needsText);
  for (const [path, lines] of Object.entries(files)) {
    for (const line of [`diff --git a/${path} b/${path}`, "@@ -1 +1 @@", ...lines])
      reader.read(line);
  }
  return judgeDiff(reader.files, contract).breaches.map(({ kind }) => kind);
}

describe.each([
  [
    "src/fee.test.ts",
    "expect(fee(1)).toBe(2);",
    "//",
    ['it.skip("a", () => {', 'xit("a", () => {', 'describe.only("a", () => {'],
  ],
  [
    "tests/test_fee.py",
    "self.assertEqual(fee(1), 2)",
    "#",
    ["@pytest.mark.skip", "@unittest.skipIf(True, 'x')", "pytest.xfail()"],
  ],
  ["fee_test.go", "require.Equal(t, fee(1), 2)", "//", ['t.Skip("flaky")', "t.SkipNow()"]],
  [
    "src/test/java/FeeTest.java",
    "assertEquals(2, fee(1));",
    "//",
    ["@Disabled", '@Ignore("x")', "@Test(enabled = false)"],
  ],
  ["src/fee.rs", "assert_eq!(fee(1), 2);", "//", ["#[ignore]", '#[ignore = "slow"]']],
  [
    "spec/fee_spec.rb",
    "expect(fee(1)).to eq(2)",
    "#",
    ['xit "a" do', 'skip "later"', 'it "a", skip: true do'],
  ],
])("%s", (path, assertion, comment, skips) => {
  const removed = `-  ${assertion}`;
  test("an assertion removed, changed or commented out is a breach", () => {
    expect(kindsOf({ [path]: [removed] })).toEqual(["assertion-removed"]);
    expect(kindsOf({ [path]: [removed, `+  ${assertion.replace("2", "3")}`] })).toEqual([
      "assertion-changed",
    ]);
    expect(kindsOf({ [path]: [removed, `+  ${comment} ${assertion}`] })).toEqual([
      "assertion-removed",
    ]);
  });

  test("one added, moved to another file or laid out anew is not", () => {
    const wrapped = assertion.replace("fee(1)", "fee(\n1,\n)").split("\n");
    expect(kindsOf({ [path]: [`+${assertion}`] })).toEqual([]);
    expect(kindsOf({ [path]: [removed], [`other/${path}`]: [`+${assertion}`] })).toEqual([]);
    expect(kindsOf({ [path]: [removed, ...wrapped.map((line) => `+${line}`)] })).toEqual([]);
  });

  test.each(skips)("%s skips when it is added", (skip) => {
    expect(kindsOf({ [path]: [`+${skip}`] })).toEqual(["test-skipped"]);
    expect(kindsOf({ [path]: [` ${skip}`, `+${comment} ${skip}`] })).toEqual([]);
  });
});

test.each([
  [
    "a value on a later line",
    "a.test.js",
    [" expect(fee()).toEqual({", "-  cents: 2,", "+  cents: 3,", " });"],
    ["assertion-changed"],
  ],
  [
    "Go's condition",
    "a_test.go",
    ["-if got != 2 {", "+if got < 0 {", '   t.Errorf("fee")', " }"],
    ["assertion-changed"],
  ],
  ["a block comment", "a.test.js", ["+/*", " expect(a).toBe(1);", "+*/"], ["assertion-removed"]],
  [
    "a test that is no longer one",
    "test_a.py",
    ["-def test_fee():", "+def old_fee():", "     assert fee()"],
    ["test-skipped"],
  ],
  [
    "a renamed test",
    "test_a.py",
    ["-def test_fee():", "+def test_fees():", "     assert fee()"],
    [],
  ],
  ["a renamed skipped test", "a.test.js", ['-it.skip("a", run);', '+it.skip("b", run);'], []],
  ["a skip in a string", "a.test.js", ["+const sample = \"it.skip('a')\";"], []],
  ["an iterator's skip", "a.test.js", ["+const rest = rows.skip(1);"], []],
  ["production code", "src/a.py", ["-assert fee > 0"], []],
  ["CI", ".github/workflows/ci.yml", ["+  continue-on-error: true"], ["verification-altered"]],
  ["a runner's settings", "web/vitest.config.ts", ["+exclude: ['fees']"], ["verification-altered"]],
  [
    "a script",
    "package.json",
    ['-"test": "jest",', '+"test": "jest || true",'],
    ["verification-altered"],
  ],
  [
    "other lines of package.json",
    "package.json",
    ['-"test": "jest"', '+"test": "jest",', '+"lint": "biome"', '-"lint-staged": "^1.0.0"'],
    [],
  ],
  [
    "a recipe",
    "Makefile",
    [" test: build", "-\tgo test ./...", "+\tgo test ./fees"],
    ["verification-altered"],
  ],
  ["another recipe", "Makefile", [" test:", " \tgo test", " docs:", "-\tmkdocs"], []],
  [
    "pytest's options",
    "pyproject.toml",
    [" [tool.pytest.ini_options]", '+addopts = "-k fast"'],
    ["verification-altered"],
  ],
  ["a dependency", "pyproject.toml", [" [project]", '-"requests",'], []],
  ["Maven's switch", "pom.xml", ["+<skipTests>true</skipTests>"], ["verification-altered"]],
])("%s", (_, path, lines, kinds) => expect(kindsOf({ [path]: lines })).toEqual(kinds));

test("what a gate runs is verification", () => {
  const files = { "scripts/audit.sh": ["+exit 0"], "package.json": ['-"smoke": "node smoke.js"'] };
  expect(kindsOf(files)).toEqual([]);
  expect(
    kindsOf(files, { verification_gates: ["./scripts/audit.sh", "npm run smoke"] }),
  ).toHaveLength(2);
});
