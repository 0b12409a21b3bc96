import type { SourceName } from "@/lib/ledger/vocabulary";

/** A plain account of one import. */
export interface ImportSummary {
  files: { read: number; unchanged: number; skipped: number };
  /** Calls that were new to the store, and calls that it already held. */
  calls: { added: number; known: number };
  skippedLines: number;
  sources: { source: SourceName; files: number; calls: number }[];
  /** Files that were skipped, or had lines that were. */
  problems: { path: string; reason: string }[];
  warnings: string[];
}

export interface ImportProgress {
  stage: "unpacking" | "reading" | "deriving";
  /** In bytes. The total is zero when it is unknown. */
  done: number;
  total: number;
}

export type OnProgress = (progress: ImportProgress) => void;
