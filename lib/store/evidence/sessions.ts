import { inChunks } from "../lists";
import type { Sql, Tables } from "../store";
import { type PackedSession, sessionName } from "./pack";

export interface Target {
  packed: PackedSession;
  /** Shared by the targets of one session. */
  row: Tables["Session"];
}

/** Finds each session's row, or makes one that is yet to be written and has no bytes. */
export async function findSessions(sql: Sql, person: string, sessions: readonly PackedSession[]) {
  const rows = new Map<string, Tables["Session"]>();
  for (const ids of inChunks(sessions.map(({ sourceId }) => sourceId))) {
    const found = await sql
      .selectFrom("Session")
      .selectAll()
      .where("sourceId", "in", ids)
      .where("person", "=", person)
      .execute();
    for (const row of found) rows.set(sessionName(row.source, row.sourceId), row);
  }
  const highest = await sql
    .selectFrom("Session")
    .select(({ fn }) => fn.max("id").as("id"))
    .executeTakeFirst();
  let lastId = highest?.id ?? 0;
  return sessions.map((packed): Target => {
    const { source, sourceId } = packed;
    const name = sessionName(source, sourceId);
    const id = rows.get(name)?.id ?? ++lastId;
    const row = rows.get(name) ?? { id, person, source, sourceId, family: id, stale: 0, bytes: 0 };
    rows.set(name, row);
    return { packed, row };
  });
}
