import type { Breach } from "./breach";
import { type FileDiff, sideOf } from "./diff";
import { testLanguageOf } from "./languages";
import { assertionsIn, codeOf, linesMatching, type Statement, without } from "./statements";

type Placed = Statement & { path: string };

function readSide({ hunks, path, oldPath }: FileDiff, side: "before" | "after") {
  const language = testLanguageOf(side === "before" ? oldPath : path);
  const found = { assertions: [] as Placed[], skips: [] as Placed[], tests: [] as Placed[] };
  if (!language) return found;
  const placed = (statements: Statement[]) => statements.map((each) => ({ ...each, path }));
  const pieces = hunks.map((hunk) => codeOf(sideOf(hunk, side), language));
  return {
    assertions: placed(pieces.flatMap((code) => assertionsIn(code, language))),
    skips: placed(pieces.flatMap((code) => linesMatching(code, language.skip))),
    tests: placed(pieces.flatMap((code) => linesMatching(code, language.declaration))),
  };
}

function compare(file: FileDiff) {
  const [before, after] = [readSide(file, "before"), readSide(file, "after")];
  const newSkips = without(after.skips, before.skips);
  const oldSkips = without(before.skips, after.skips);
  // A skip that was only reworded, or whose test was renamed, is not a new one.
  const reworded = Math.min(newSkips.length, oldSkips.length);
  const lost = without(before.assertions, after.assertions);
  const testsLost = lost.length > 0 ? 0 : Math.max(0, before.tests.length - after.tests.length);
  return {
    lost,
    gained: without(after.assertions, before.assertions),
    newSkips: newSkips.slice(reworded),
    oldSkips: oldSkips.slice(reworded),
    /** Its assertions are still there, and nothing runs them. */
    undeclared: without(before.tests, after.tests).slice(0, testsLost),
  };
}

const breachOf =
  (kind: Breach["kind"]) =>
  ({ path, line, text }: Placed): Breach => ({ kind, path, line, detail: text });

/** Assertions changed or removed, and tests turned off. What only moved or was laid out anew passes. */
export function testBreaches(files: readonly FileDiff[]): Breach[] {
  const compared = files.map(compare);
  const all = (name: keyof ReturnType<typeof compare>) => compared.flatMap((each) => each[name]);
  const replacements = new Map<string, number>();
  for (const { path } of without(all("gained"), all("lost"))) {
    replacements.set(path, (replacements.get(path) ?? 0) + 1);
  }
  const weakened = without(all("lost"), all("gained")).map((assertion) => {
    const left = replacements.get(assertion.path) ?? 0;
    replacements.set(assertion.path, left - 1);
    return breachOf(left > 0 ? "assertion-changed" : "assertion-removed")(assertion);
  });
  const skipped = [...without(all("newSkips"), all("oldSkips")), ...all("undeclared")];
  const renamedAway = files
    .filter(
      ({ path, oldPath, hunks }) => !hunks[0] && testLanguageOf(oldPath) && !testLanguageOf(path),
    )
    .map(({ path, oldPath }): Breach => ({ kind: "test-skipped", path, detail: `was ${oldPath}` }));
  return [...weakened, ...skipped.map(breachOf("test-skipped")), ...renamedAway];
}
