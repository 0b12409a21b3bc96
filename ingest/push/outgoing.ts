import { excludes } from "@/lib/push/exclusions";
import { deletionMark, type Holdings } from "@/lib/push/protocol";
import type { Store } from "@/lib/store/store";
import { batchesBesides, readOutbox } from "@/lib/store/team/outbox";

export interface Selection {
  /** Whose logs, of those in this store. */
  person: string;
  /** Projects and repos to leave out. */
  exclude: readonly string[];
}

/** Keeps track of what a server lacks. What `batches` has given once counts as sent. */
export function outgoing(
  store: Store,
  { person, exclude }: Selection,
  holdings: Omit<Holdings, "person">,
) {
  const held = new Set(holdings.held);
  const deleted = new Set(holdings.deleted);
  const isExcluded = excludes(exclude);
  const bytesSent = new Map<number, number>();
  const leftOut = {
    excluded: new Set<number>(),
    deleted: new Set<number>(),
    people: new Set<string>(),
  };

  async function* batches(): AsyncGenerator<string> {
    for (const session of await store.snapshot(readOutbox)) {
      const { id, bytes, names } = session;
      if (bytesSent.get(id) === bytes) continue;
      if (session.person !== person) leftOut.people.add(session.person);
      // A session whose project is not known may be in one that is left out.
      else if (exclude.length > 0 && (!names || names.some(isExcluded))) leftOut.excluded.add(id);
      else if (deleted.has(deletionMark(session.source, session.sourceId))) leftOut.deleted.add(id);
      else {
        for await (const { digest, batch } of batchesBesides(store.sql, id, held)) {
          held.add(digest);
          yield batch;
        }
        bytesSent.set(id, bytes);
      }
    }
  }
  return { batches, leftOut };
}
