import type { SourceName } from "@/lib/ledger/vocabulary";

/** What one pass over a file found, besides its evidence. */
export interface FileOutcome {
  /** Null when no source recognises the file; `problem` then says why. */
  source: SourceName | null;
  /** Handed to the next pass, so that it reads only what was appended. */
  cursor: string | null;
  /** Of the whole file, also when the pass resumed. */
  skippedLines: number;
  /** Why the file was skipped, or its first skipped line, by number. Never the file's text. */
  problem: string | null;
  /** It is a companion of a log, or is empty, so there is nothing to tell the user. */
  ignored?: boolean;
}
