import { addTo } from "@/lib/collections/groups";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { type PackedSession, packBatch } from "@/lib/store/evidence/pack";
import type { PackedLedger } from "@/lib/store/ledger/pack";
import type { Store } from "@/lib/store/store";
import { currentTracer } from "@/lib/store/tracer";
import type { FoundFile } from "../files/find";
import type { FileOutcome } from "../sources/file-outcome";
import { readLogFile } from "../sources/read-file";
import { deriveLedger } from "./derive-job";

export interface FileToRead extends FoundFile {
  cursor: string | null;
}

export interface FileRead extends FileOutcome {
  file: FileToRead;
  /** The first session that it added to. */
  session?: PackedSession;
  calls: number;
}

export interface SessionRead {
  packed: PackedSession;
  /** Its ledger, should it turn out to be a family of its own. */
  alone?: PackedLedger;
}

function readGroup(group: FileToRead[]) {
  const packed = new Map<string, PackedSession>();
  const batches = new Map<PackedSession, EvidenceBatch[]>();
  const files = group.map((file): FileRead => {
    const tally: Pick<FileRead, "session" | "calls"> = { calls: 0 };
    const outcome = readLogFile(file.path, file.cursor, (batch) => {
      const session = packBatch(packed, batch);
      tally.session ??= session;
      for (const { kind } of batch.events) if (kind === "call") tally.calls++;
      addTo(batches, session, batch);
    });
    return { ...outcome, ...tally, file };
  });
  return { files, batches };
}

/**
 * Reads groups of files. Most new sessions are tied to no other, so each is derived here, while
 * its evidence is still in memory, and the result is used if that proves true.
 */
export async function readJob(store: Store, job: { person: string; groups: FileToRead[][] }) {
  const tracer = await currentTracer(store.sql);
  const files: FileRead[] = [];
  const sessions: SessionRead[] = [];
  for (const group of job.groups) {
    const read = readGroup(group);
    const isNew = group.every(({ cursor }) => cursor === null);
    for (const file of read.files) files.push(file);
    for (const [packed, batches] of read.batches) {
      const family = { source: packed.source, person: job.person, batches };
      // A failure leaves it stale, and is reported when it is derived from the store.
      const alone = isNew ? await deriveLedger(tracer, family).catch(() => undefined) : undefined;
      sessions.push({ packed, alone });
    }
  }
  return { files, sessions, inputsVersion: tracer.inputsVersion };
}
