import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@/lib/store/database/connect";
import type { Dialect } from "@/lib/store/database/database";
import { migrationsFolder, migrationsOf } from "@/lib/store/database/migrations";
import { scratchLocation, testedDialects } from "@/lib/store/scratch";
import { migrationSql } from "./diff";
import { currentSchema } from "./schema";

const CATALOGUE: Record<Dialect, string> = {
  sqlite: `
    SELECT t.name || '.' || c.name || ' ' || c.type || ' ' || c."notnull" || ' ' || c.pk AS entry
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
    UNION SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL ORDER BY 1`,
  postgres: `
    SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable) AS entry
    FROM information_schema.columns WHERE table_schema = current_schema()
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema() ORDER BY 1`,
};

async function catalogueAfter(dialect: Dialect, scripts: string[]) {
  const { location, remove } = await scratchLocation(dialect);
  const database = await connect(location);
  try {
    await database.write((connection) => connection.runScript(scripts.join("\n")));
    return (await database.query(CATALOGUE[dialect], [])).rows;
  } finally {
    await database.close();
    await remove();
  }
}

for (const dialect of testedDialects()) {
  const migrations = migrationsOf(dialect);
  const lastSchema = join(migrationsFolder(), migrations.at(-1)?.name ?? "", "schema.prisma");
  const missing = await migrationSql(dialect, readFileSync(lastSchema, "utf8"), currentSchema());
  assert.equal(missing, "", "The schema has changed: run npm run db:migration -- NAME");
  assert.deepEqual(
    await catalogueAfter(
      dialect,
      migrations.map(({ script }) => script),
    ),
    await catalogueAfter(dialect, [await migrationSql(dialect, undefined, currentSchema())]),
  );
  console.log(`${dialect}: the migrations match the schema`);
}
