import { crc32 } from "@node-rs/crc32";
import { chunksOf } from "./chunks";
import type { Cursor } from "./cursor";

export const LONGEST_LINE = 128 * 2 ** 20;

/** The last line of a file that does not end in a line end. It may still be being written. */
export interface OpenLine {
  text: string | null;
  /** Moves the cursor past it. */
  accept(): void;
}

/**
 * Hands over each complete line after the cursor, and moves the cursor along. While a line is
 * handled, the cursor's offset is that line's. A line past the limit is given as null.
 */
export function readLines(
  path: string,
  cursor: Cursor,
  onLine: (line: string | null) => void,
): OpenLine {
  let checksum = cursor.checksum;
  let carried = "";
  let carriedBytes = 0;
  for (const chunk of chunksOf(path, { skip: cursor.offset })) {
    const text = chunk.toString("latin1");
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      const bytes = carriedBytes + end - start;
      onLine(bytes > LONGEST_LINE ? null : carried + text.slice(start, end));
      cursor.offset += bytes + 1;
      cursor.lines++;
      carried = "";
      carriedBytes = 0;
      start = end + 1;
    }
    if (start > 0) {
      checksum = crc32(chunk.subarray(0, start), checksum);
      cursor.checksum = checksum;
    }
    checksum = crc32(chunk.subarray(start), checksum);
    carriedBytes += text.length - start;
    carried = carriedBytes > LONGEST_LINE ? "" : carried + text.slice(start);
  }
  return {
    text: carriedBytes > LONGEST_LINE ? null : carried,
    accept() {
      cursor.offset += carriedBytes;
      cursor.checksum = checksum;
    },
  };
}
