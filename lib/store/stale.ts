import { inChunks } from "./lists";
import type { Sql } from "./store";
import { readValue, readVersion, writeValue } from "./values";

export interface StaleScope {
  runs?: readonly string[];
  projects?: readonly string[];
  repos?: readonly string[];
}

/** It moves whenever something other than evidence changes what a ledger would be. */
export async function readInputsVersion(sql: Sql): Promise<string> {
  return (await readValue(sql, "inputsVersion")) ?? "0";
}

/**
 * Has the next `updateLedger` derive these runs again. Call it in the transaction that changes
 * what they depend on, even if no run is known to match: one may be on its way in.
 */
export async function markStale(sql: Sql, scope: StaleScope | "all"): Promise<void> {
  const stale = await readVersion(sql);
  await writeValue(sql, "inputsVersion", String(stale));
  const mark = sql.updateTable("Session").set({ stale });
  if (scope === "all") {
    await mark.execute();
    return;
  }
  // A derivation under way has no runs to match yet, and must not clear its mark.
  await mark.where("stale", ">", 0).execute();
  const matches = [
    ["id", scope.runs],
    ["project", scope.projects],
    ["repo", scope.repos],
  ] as const;
  for (const [column, values = []] of matches) {
    for (const chunk of inChunks(values)) {
      const families = sql.selectFrom("Run").select("family").where(column, "in", chunk);
      await mark.where("family", "in", families).execute();
    }
  }
}
