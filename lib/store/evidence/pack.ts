import { callKey, callVariant, NO_CLAIM, threadKey } from "@/lib/ledger/call-key";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { encodeBatch } from "./codec";

/** One session's new evidence, ready to be written and cheap to pass between threads. */
export interface PackedSession {
  source: SourceName;
  sourceId: string;
  /** Encoded. */
  batches: string[];
  /** Each key with the variant and count at the same index. Pairs may repeat. */
  keys: number[];
  variants: number[];
  /** How many calls each key stands for: a total can stand for many, or none. */
  counts: number[];
}

export function sessionName(source: string, sourceId: string): string {
  return `${source} ${sourceId}`;
}

/** Adds the batch to its session among `sessions`, and returns that session. */
export function packBatch(sessions: Map<string, PackedSession>, batch: EvidenceBatch) {
  const { source, thread } = batch;
  const name = sessionName(source, batch.session);
  const session: PackedSession = sessions.get(name) ?? {
    source,
    sourceId: batch.session,
    batches: [],
    keys: [],
    variants: [],
    counts: [],
  };
  sessions.set(name, session);
  session.batches.push(encodeBatch(batch));
  for (const id of [thread.id, thread.parent, thread.forkOf]) {
    if (!id) continue;
    session.keys.push(threadKey(source, id));
    session.variants.push(NO_CLAIM);
    session.counts.push(0);
  }
  for (const event of batch.events) {
    if (event.kind !== "call") continue;
    session.keys.push(callKey(source, event));
    session.variants.push(callVariant(event));
    session.counts.push(event.requests ?? 1);
  }
  return session;
}
