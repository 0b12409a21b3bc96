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
}

export interface Reading {
  person: string;
  files: FileRead[];
  sessions: SessionRead[];
}

/** Reduces groups of files to evidence. */
export function readJob({ person, groups }: { person: string; groups: FileToRead[][] }): Reading {
  const reading: Reading = { person, files: [], sessions: [] };
  for (const group of groups) {
    const sessions = new Map<string, PackedSession>();
    for (const file of group) reading.files.push(readInto(sessions, file));
    const isNew = group.every(({ cursor }) => cursor === null);
    for (const packed of sessions.values()) reading.sessions.push({ packed, isNew });
  }
  return reading;
}

function readInto(sessions: Map<string, PackedSession>, file: FileToRead): FileRead {
  const tally: Pick<FileRead, "session" | "calls"> = { calls: 0 };
  const outcome = readLogFile(file.path, file.cursor, (batch) => {
    const session = packBatch(sessions, batch);
    tally.session ??= session;
    for (const { kind } of batch.events) if (kind === "call") tally.calls++;
  });
  return { ...outcome, ...tally, file };
}
