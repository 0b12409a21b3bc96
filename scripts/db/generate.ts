import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DIALECTS } from "@/lib/store/database/database";
import { currentSchema, schemaFor } from "./schema";

// As deep as prisma/schema, so that the generator's relative output path holds.
const SCRATCH = "prisma/generated";
const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");
// `generate` never runs the native schema engine, but downloads it unless told of a file.
const env = {
  ...process.env,
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: "1",
};

mkdirSync(SCRATCH, { recursive: true });
for (const dialect of DIALECTS) {
  const file = `${SCRATCH}/${dialect}.prisma`;
  writeFileSync(file, schemaFor(dialect, currentSchema()));
  execFileSync(process.execPath, [prisma, "generate", "--no-hints", "--schema", file], { env });
}
rmSync(SCRATCH, { recursive: true });
