import { existsSync, rmSync } from "node:fs";
import { build } from "esbuild";

// The bundles are ES modules, and the CommonJS libraries inside them need `require`.
const REQUIRE = `const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);`;

const entryPoints = [
  { in: "cli/main.ts", out: "cli" },
  { in: "ingest/worker.ts", out: "worker" },
].filter((entry) => existsSync(entry.in));

rmSync("dist/chunks", { recursive: true, force: true });
await build({
  entryPoints,
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  minifySyntax: true,
  external: ["libsql", "pg-native"],
  banner: { js: REQUIRE },
  logLevel: "warning",
});
