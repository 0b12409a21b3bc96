import { excludes } from "@/lib/push/exclusions";
import { deletionMark, type Holdings } from "@/lib/push/protocol";
import type { Store } from "@/lib/store/store";
import { batchesBesides, readOutbox } from "@/lib/store/team/outbox";
import { MINUTE } from "@/lib/time/zone";

/** A server that is restored from a backup no longer holds what it said it did. */
const TRUSTED_FOR_MS = 10 * MINUTE;

/** Keeps track of what a server lacks of one person's logs. What `batches` has given once counts as sent. */
export function outgoing(store: Store, person: string, holdings: Omit<Holdings, "person">) {
  const askedAt = Date.now();
  const held = new Set(holdings.held);
  const deleted = new Set(holdings.deleted);
  const bytesSent = new Map<number, number>();
  const leftOut = {
    excluded: new Set<number>(),
    deleted: new Set<number>(),
    people: new Set<string>(),
  };

  /** `exclude` names the projects and repos to leave out. */
  async function* batches(exclude: readonly string[]): AsyncGenerator<string> {
    const isExcluded = excludes(exclude);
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
  return { batches, leftOut, isOutdated: () => Date.now() - askedAt > TRUSTED_FOR_MS };
}
