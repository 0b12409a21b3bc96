import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scripts } from "../../package.json";

const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));

test.each(["README.md", ...pages.map((name) => `docs/${name}`)])(
  "each npm script that %s shows exists",
  (page) => {
    const shown = readFileSync(page, "utf8").match(/(?<=npm run )[\w:-]+/g) ?? [];
    expect(shown.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
  },
);
