import { linkSettings } from "@/lib/changes/settings";
import { parseOrRefuse } from "@/lib/errors/parse";
import { type Settings, settingsSchema } from "@/lib/settings/schema";
import { markStale } from "./stale";
import type { Sql } from "./store";
import { readValue, writeValue } from "./values";

function ledgerInputsOf({ prices, roles, context, changes, replay, findings }: Settings): string {
  return JSON.stringify([prices, roles, context, linkSettings(changes), replay, findings]);
}

/** Only what the user set. */
export async function readUserSettings(sql: Sql): Promise<Record<string, unknown>> {
  return JSON.parse((await readValue(sql, "settings")) ?? "{}");
}

export async function readSettings(sql: Sql): Promise<Settings> {
  // A command reads them too seldom to gain from having their parser compiled.
  return settingsSchema.parse(await readUserSettings(sql), { jitless: true });
}

/** Replaces all that the user set, in a write. The ledger is marked stale if it depends on them. */
export async function writeUserSettings(sql: Sql, value: Record<string, unknown>): Promise<void> {
  const after = parseOrRefuse(settingsSchema, value);
  const before = await readSettings(sql);
  await writeValue(sql, "settings", JSON.stringify(value));
  if (ledgerInputsOf(before) !== ledgerInputsOf(after)) await markStale(sql, "all");
}
