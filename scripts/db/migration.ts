import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DIALECTS } from "@/lib/store/database/database";
import { migrationsFolder } from "@/lib/store/database/migrations";
import { migrationSql } from "./diff";
import { currentSchema } from "./schema";

const { values, positionals } = parseArgs({
  options: { amend: { type: "boolean" } },
  allowPositionals: true,
});
const earlier = readdirSync(migrationsFolder()).sort();
const number = String(earlier.length + 1).padStart(4, "0");
const name = values.amend ? earlier.pop() : positionals[0] && `${number}_${positionals[0]}`;
if (!name) throw new Error("Give a name, or --amend to rewrite the last, unreleased migration");

const last = earlier.at(-1);
const before = last && readFileSync(join(migrationsFolder(), last, "schema.prisma"), "utf8");
if (before === currentSchema()) throw new Error("The schema is as the last migration left it");
const folder = join(migrationsFolder(), name);
mkdirSync(folder, { recursive: true });
for (const dialect of DIALECTS) {
  const script = await migrationSql(dialect, before, currentSchema());
  writeFileSync(join(folder, `${dialect}.sql`), script);
}
writeFileSync(join(folder, "schema.prisma"), currentSchema());
console.log(`Wrote ${folder}. Read its SQL: nothing warns of lost data.`);
