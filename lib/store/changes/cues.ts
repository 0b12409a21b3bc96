import type { Cue } from "@/lib/links/cues";
import { inChunks } from "@/lib/store/lists";
import { markStale } from "@/lib/store/stale";
import type { Sql } from "@/lib/store/store";

/** Has the runs that hold any of these cues linked again, and no others. */
export async function markCuedRunsStale(sql: Sql, cues: readonly Cue[]): Promise<void> {
  if (cues.length === 0) return;
  const runs = new Set<string>();
  const hasAny = await sql.selectFrom("LinkCue").select("run").limit(1).executeTakeFirst();
  for (const kind of new Set(hasAny && cues.map((cue) => cue.kind))) {
    const values = new Set(cues.filter((cue) => cue.kind === kind).map((cue) => cue.value));
    for (const chunk of inChunks([...values])) {
      const rows = await sql
        .selectFrom("LinkCue")
        .select("run")
        .where("kind", "=", kind)
        .where("value", "in", chunk)
        .execute();
      for (const { run } of rows) runs.add(run);
    }
  }
  await markStale(sql, { runs: [...runs] });
}
