import { decodeBatch } from "../evidence/codec";
import { inChunks } from "../lists";
import type { Sql } from "../store";

/** Every session here, with the projects and repos of the runs in its family. */
export async function readOutbox(sql: Sql) {
  const sessions = await sql.selectFrom("Session").selectAll().orderBy("id").execute();
  const runs = await sql
    .selectFrom("Run")
    .select(["family", "project", "repo"])
    .distinct()
    .execute();
  const names = new Map<number, string[]>();
  for (const { family, project, repo } of runs) {
    names.set(family, [...(names.get(family) ?? []), project, ...(repo ? [repo] : [])]);
  }
  const staleFamilies = new Set(
    sessions.filter(({ stale }) => stale > 0).map(({ family }) => family),
  );
  return sessions.map((session) => ({
    ...session,
    /** Undefined where the ledger cannot say. */
    names: staleFamilies.has(session.family) ? undefined : names.get(session.family),
  }));
}

/** A session's batches as JSON, but for those with these digests. */
export async function* batchesBesides(sql: Sql, session: number, held: ReadonlySet<string>) {
  const evidence = sql.selectFrom("Evidence").where("session", "=", session).orderBy("digest");
  const digests = (await evidence.select("digest").execute()).map(({ digest }) => digest);
  for (const chunk of inChunks(
    digests.filter((digest) => !held.has(digest)),
    50,
  )) {
    const rows = await evidence.select(["digest", "batch"]).where("digest", "in", chunk).execute();
    for (const { digest, batch } of rows)
      yield { digest, batch: JSON.stringify(decodeBatch(batch)) };
  }
}
