import type { Cue, RunCue } from "@/lib/links/cues";
import { inChunks, numberList } from "@/lib/store/lists";
import { markStale } from "@/lib/store/stale";
import type { Sql, Transaction } from "@/lib/store/store";
import { writeValue } from "@/lib/store/values";

/** Set while runs have taught something about their repos that `settleLinks` has yet to take in. */
export const UNSETTLED = "linksUnsettled";

export function valuesOf(cues: readonly Cue[], kind: Cue["kind"]): string[] {
  return [...new Set(cues.filter((cue) => cue.kind === kind).map((cue) => cue.value))];
}

/** Has the runs that hold any of these cues linked again, and no others. */
export async function markCuedRunsStale(sql: Sql, cues: readonly Cue[]): Promise<void> {
  if (cues.length === 0) return;
  const runs = new Set<string>();
  const hasAny = await sql.selectFrom("LinkCue").select("run").limit(1).executeTakeFirst();
  for (const kind of new Set(hasAny && cues.map((cue) => cue.kind))) {
    for (const chunk of inChunks(valuesOf(cues, kind))) {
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

/** Part of swapping ledgers: the cues of the `former` families give way to these. */
export async function replaceLinkCues(
  { sql, insertRows }: Transaction,
  former: readonly number[],
  families: readonly { family: number; cues?: readonly RunCue[] }[],
): Promise<void> {
  const removed = await sql
    .deleteFrom("LinkCue")
    .where("family", "in", numberList(former))
    .returning(["kind", "value"])
    .execute();
  const rows = families.flatMap(({ family, cues = [] }) => cues.map((cue) => ({ family, ...cue })));
  await insertRows("LinkCue", rows, "ON CONFLICT DO NOTHING");
  const lessons = (cues: readonly Cue[]) => valuesOf(cues, "repo").sort().join();
  if (lessons(removed as Cue[]) !== lessons(rows)) await writeValue(sql, UNSETTLED, "yes");
}
