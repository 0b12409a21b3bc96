import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { apiReference } from "./api";
import { cliReference } from "./cli";
import { loadEndpoints } from "./endpoints";
import { openApi } from "./openapi";

// Writes the reference from the commands, reports and actions. With --check, only compares.

const DOCS = join(import.meta.dirname, "../../docs");
const MARKER = "<!-- All below is written by npm run docs. -->";

function read(name: string): string {
  return readFileSync(join(DOCS, name), "utf8");
}

function withOpening(name: string, reference: string): string {
  return `${read(name).split(MARKER)[0]}${MARKER}\n\n${reference}\n`;
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const endpoints = await loadEndpoints();
const files = {
  "cli.md": withOpening("cli.md", await cliReference()),
  "api.md": withOpening("api.md", apiReference(endpoints)),
  "openapi.yaml": openApi(endpoints),
};
for (const [name, text] of Object.entries(files)) {
  if (!values.check) writeFileSync(join(DOCS, name), text);
  else if (read(name) !== text) {
    console.error(`docs/${name} is out of date. Run: npm run docs`);
    process.exitCode = 1;
  }
}
