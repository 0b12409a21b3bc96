import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lastMigration, migrationsFolder } from "../database/migrations";

export interface TableShape {
  name: string;
  columns: string[];
  /** The primary key. */
  key: string[];
}

function shapeOf(name: string, body: string): TableShape {
  const fields = [...body.matchAll(/^ +(\w+) +(?:String|Int|BigInt|Float)\b(.*)$/gm)];
  const names = (found: typeof fields) => found.map(([, column]) => String(column));
  const compound = /^ +@@id\(\[(.+?)\]/m.exec(body)?.[1]?.split(/, */);
  const key =
    compound ?? names(fields.filter(([, , attributes]) => /@id\b/.test(attributes ?? "")));
  return { name, columns: names(fields), key };
}

/** Every table that the schema had at this migration. Other tables in the database are not ours. */
export function tablesAt(migration = lastMigration()): TableShape[] {
  const schema = readFileSync(join(migrationsFolder(), migration, "schema.prisma"), "utf8");
  const models = schema.replaceAll("\r", "").matchAll(/^model (\w+) \{$(.*?)^\}/gms);
  return [...models].map(([, name, body]) => shapeOf(String(name), String(body)));
}
