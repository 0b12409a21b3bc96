import { crc32 } from "@node-rs/crc32";
import type { Source } from "../source";
import { chunksOf } from "./chunks";

/** How far a file has been read, and all that is needed to go on from there. */
export interface Cursor {
  reader: string;
  offset: number;
  /** Of every byte before the offset. */
  checksum: number;
  /** Line ends before the offset. */
  lines: number;
  clock: number;
  /** Items visited so far, for a reader that passes over those it has read. */
  items?: number;
  skipped: number;
  problem: string | null;
  state?: unknown;
}

/** The saved cursor if the reader and the bytes before it are unchanged, else the file's start. */
export function cursorFor(path: string, source: Source, saved: string | null): Cursor {
  const reader = `${source.name}@${source.version}`;
  const cursor: Cursor | null = JSON.parse(saved ?? "null");
  if (cursor?.reader === reader && checksumOf(path, cursor.offset) === cursor.checksum) {
    return cursor;
  }
  return { reader, offset: 0, checksum: 0, lines: 0, clock: 0, skipped: 0, problem: null };
}

function checksumOf(path: string, bytes: number): number | undefined {
  let checksum = 0;
  let left = bytes;
  for (const chunk of chunksOf(path)) {
    checksum = crc32(chunk.subarray(0, left), checksum);
    left -= chunk.length;
    if (left <= 0) return checksum;
  }
  return undefined;
}
