// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILT = "dist/.built";
const SOURCES = [
  "app",
  "cli",
  "components",
  "demo",
  "ingest",
  "lib",
  "prisma",
  "scripts/build",
  "server",
];
const CONFIGS = ["package-lock.json", "next.config.ts", "postcss.config.mjs", "tsconfig.json"];

function npm(...words) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...words], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isOlder(path, others) {
  const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return !existsSync(path) || others.some((other) => changedAt(other) > changedAt(path));
}

export function install() {
  if (!isOlder("node_modules/.package-lock.json", ["package-lock.json"])) return;
  // The flags undo what an enclosing `npm install --global` or `npm pack --dry-run` passes down.
  npm(
    "ci",
    "--global=false",
    "--dry-run=false",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  );
}

export function build() {
  const files = SOURCES.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  if (!isOlder(BUILT, [...files, ...CONFIGS])) return;
  npm("run", "build");
  writeFileSync(BUILT, "");
}
