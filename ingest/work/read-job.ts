import { addTo } from "@/lib/collections/groups";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { type PackedSession, packBatch } from "@/lib/store/evidence/pack";
import type { FoundFile } from "../files/find";
import type { FileOutcome } from "../sources/file-outcome";
import { readLogFile } from "../sources/read-file";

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
  /** None of its files had been read before. */
  isNew: boolean;
  /** Its batches as they were read, which saves a thread that derives it too from decoding them. */
  batches?: EvidenceBatch[];
}

export interface Reading {
  person: string;
  files: FileRead[];
  sessions: SessionRead[];
}

export interface ToRead {
  person: string;
  groups: FileToRead[][];
}

/** Reduces groups of files to evidence. */
export function readJob({ person, groups }: ToRead, { keepsBatches = false } = {}): Reading {
  const reading: Reading = { person, files: [], sessions: [] };
  for (const group of groups) {
    const isNew = group.every(({ cursor }) => cursor === null);
    const sessions = new Map<string, PackedSession>();
    const kept = new Map<PackedSession, EvidenceBatch[]>();
    for (const file of group) {
      const tally: Pick<FileRead, "session" | "calls"> = { calls: 0 };
      const outcome = readLogFile(file.path, file.cursor, (batch) => {
        const session = packBatch(sessions, batch);
        tally.session ??= session;
        for (const { kind } of batch.events) if (kind === "call") tally.calls++;
        if (isNew && keepsBatches) addTo(kept, session, batch);
      });
      reading.files.push({ ...outcome, ...tally, file });
    }
    for (const packed of sessions.values()) {
      reading.sessions.push({ packed, isNew, batches: kept.get(packed) });
    }
  }
  return reading;
}
