import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Dialect } from "@/lib/store/database/database";

const SCHEMA_FOLDER = "prisma/schema";

/** The schema's files as one text, written for SQLite. */
export function currentSchema(): string {
  return readdirSync(SCHEMA_FOLDER)
    .sort()
    .map((name) => readFileSync(join(SCHEMA_FOLDER, name), "utf8"))
    .join("\n");
}

export function schemaFor(dialect: Dialect, schema: string): string {
  if (dialect === "sqlite") return schema;
  return schema
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace("generated/sqlite", "generated/postgres");
}
