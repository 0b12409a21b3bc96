import { expect, test } from "vitest";
import { shellCues } from "./shell";

test.each([
  "echo x | sed 's/the old words/the new words/g'",
  "sed -n '/the pattern/p' Makefile",
  "sed -n '/from here/,/to there/p' \"$FILE\"",
  "sed -e 1d -ne 's/old/new/p' Makefile",
  "sed --expression 's/old/new/' -e 's/one/two/g' Makefile",
  String.raw`echo x | sed "s/\"the old words\"/new/g"`,
  String.raw`grep "\"name\"|other" a.json`,
  "less +/pattern Makefile",
  "cat Makefile # and/or the notes",
  "cat Makefile 2>/dev/null",
])("no part of a command but a file is kept as its path: %s", (command) => {
  expect(shellCues(command)).toEqual({ action: "search" });
});

test.each([
  "sed -n 1,9p docs/plan.md",
  "sed -n -e 1,9p docs/plan.md",
  "sed -n '/^## Fees/,/^## Tax/p' docs/plan.md",
  "cat docs/plan.md | sed 's/old/new/g'",
  "cat docs/plan.md 2>/dev/null",
  "cat docs/plan.md 2>&1",
  "# What's left; see a.md\ncat docs/plan.md",
])("one file is read: %s", (command) => {
  expect(shellCues(command)).toMatchObject({ action: "read", path: "docs/plan.md" });
});

test.each(["sed -i s/a/b/ a.ts", "cat a.ts > b.ts", "cat a#b.ts; rm a.ts", "# cat a.ts"])(
  "is no lookup: %s",
  (command) => {
    expect(shellCues(command).action).toBeUndefined();
  },
);
