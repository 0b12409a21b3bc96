import { sql as raw } from "kysely";
import type { Sql } from "./store";

export async function readValue(sql: Sql, name: string): Promise<string | undefined> {
  const row = await sql
    .selectFrom("Value")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirst();
  return row?.value;
}

export async function writeValue(sql: Sql, name: string, value: string): Promise<void> {
  await sql
    .insertInto("Value")
    .values({ name, value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}

/** It rises with every write, so equal versions mean equal contents. */
export async function readVersion(sql: Sql): Promise<number> {
  return Number((await readValue(sql, "version")) ?? 0);
}

export async function advanceVersion(sql: Sql): Promise<void> {
  const value = raw<string>`cast(cast("Value"."value" as bigint) + 1 as text)`;
  await sql
    .insertInto("Value")
    .values({ name: "version", value: "1" })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}
