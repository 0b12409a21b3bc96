import type { Block, Setup, ThreadHeader } from "@/lib/ledger/evidence";
import type { OpenUse } from "../cues/tools";

/** What one pass over a file hands to the next. */
export interface State {
  /** Empty until the file's first `session_meta`. */
  header?: ThreadHeader;
  folder?: string;
  setup: Setup;
  /** The records read so far. Most have no id, so their blocks are known by their place. */
  records: number;

  /** Counters that are equal within this thread's lineage are one call. */
  lineage?: string;
  /** The file may still be replaying its parent. */
  mayReplay?: boolean;
  /** The ordinal at which the thread's own records start, where the log says. */
  ownFrom?: number;
  /** The current turn is another thread's. */
  isReplaying?: boolean;

  /** The running total, as last seen, and how often it has started again. */
  total?: string;
  totalInput: number;
  resets: number;
  /** The total carries on from history in another file, and the thread has written nothing yet. */
  hasBorrowedTotal?: boolean;
  hasUsageRecords?: boolean;

  /** Usage follows the items that its call wrote, and in some versions their results too. */
  written: Block[];
  writtenAt?: number;
  arrived: Block[];
  arrivedAt?: number;
  openUses: OpenUse[];

  /** Recent workers: the call that spawned each, its name and its thread. */
  workers: { call: string; name?: string; thread: string }[];
  windowLimit?: number;
  largestContext: number;
}

export function initialState(): State {
  return {
    setup: { model: "" },
    records: 0,
    totalInput: 0,
    resets: 0,
    written: [],
    arrived: [],
    openUses: [],
    workers: [],
    largestContext: 0,
  };
}
