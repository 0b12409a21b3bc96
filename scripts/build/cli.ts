import { rmSync } from "node:fs";
import { build } from "esbuild";

// The bundles are ES modules, and the CommonJS libraries inside them need `require`.
const REQUIRE = `const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);`;

rmSync("dist/chunks", { recursive: true, force: true });
// Built apart, each loads far fewer files than if they shared their chunks.
for (const [name, entry] of Object.entries({ cli: "cli/main.ts", worker: "ingest/worker.ts" })) {
  await build({
    entryPoints: { [name]: entry },
    outdir: "dist",
    chunkNames: `chunks/${name}/[name]-[hash]`,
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
}
