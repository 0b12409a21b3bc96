import { addTo } from "@/lib/collections/groups";
import type { Correction } from "@/lib/links/link-run";
import { markStale } from "@/lib/store/stale";
import type { Sql } from "@/lib/store/store";

/** Each run's corrections, in the order in which they apply. */
export async function readCorrections(sql: Sql): Promise<Map<string, Correction[]>> {
  const rows = await sql.selectFrom("LinkCorrection").selectAll().orderBy("position").execute();
  const byRun = new Map<string, Correction[]>();
  for (const row of rows) addTo(byRun, row.run, row);
  return byRun;
}

export async function addCorrection(sql: Sql, run: string, correction: Correction): Promise<void> {
  const earlier = await sql
    .selectFrom("LinkCorrection")
    .select("position")
    .where("run", "=", run)
    .execute();
  await sql
    .insertInto("LinkCorrection")
    .values({ run, position: earlier.length, ...correction })
    .execute();
  await markStale(sql, { runs: [run] });
}

/** Returns how many there were. */
export async function dropCorrections(sql: Sql, run: string): Promise<number> {
  const dropped = await sql
    .deleteFrom("LinkCorrection")
    .where("run", "=", run)
    .returning("position")
    .execute();
  await markStale(sql, { runs: [run] });
  return dropped.length;
}
