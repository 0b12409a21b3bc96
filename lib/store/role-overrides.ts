import type { Role } from "@/lib/ledger/vocabulary";
import { markStale } from "./stale";
import type { Sql } from "./store";

/** With no role, the thread's evidence decides again. */
export async function writeRoleOverride(
  sql: Sql,
  { run, thread, role }: { run: string; thread: string; role: Role | undefined },
): Promise<void> {
  await sql.deleteFrom("RoleOverride").where("thread", "=", thread).execute();
  if (role) await sql.insertInto("RoleOverride").values({ thread, role }).execute();
  await markStale(sql, { runs: [run] });
}
