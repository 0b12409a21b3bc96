import type { CallEvent, EvidenceEvent, Setup, ThreadHeader } from "@/lib/ledger/evidence";
import type { SourceName } from "@/lib/ledger/vocabulary";

export interface Machine {
  home: string;
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
}

/** Where a thread worked. */
export interface Place {
  project: string;
  repo?: string;
  /** Reduces a path to what may be kept: relative to the project, else its last two names. */
  relative(path: string): string;
}

/** Collects one thread's evidence from one pass over a file. */
export interface ThreadWriter {
  /** Fill it in as facts turn up. */
  header: ThreadHeader;
  add(event: Exclude<EvidenceEvent, CallEvent>): void;
  addCall(call: Omit<CallEvent, "kind" | "setup">, setup: Setup): void;
}

/** One file, as the pipeline hands it to a source. Reading is synchronous, in a worker thread. */
export interface Log<State> {
  path: string;
  /** What `read` returned last time, when this pass resumes where that one stopped. */
  state: State | undefined;
  /**
   * Streams the JSON object on each line not yet read. Lines that are not JSON, or on which
   * `onRecord` throws, are counted as skipped. A source that never calls this is given the whole
   * file again whenever it changes.
   */
  records(onRecord: (record: Record<string, unknown>) => void): void;
  thread(session: string, id: string): ThreadWriter;
  place(folder: string): Place;
  /** Counts a row that could not be read. */
  skip(line: number, reason: string): void;
}

export interface Source<State = unknown> {
  name: SourceName;
  /** Raise it when the reader learns more, and files are read again. */
  version: number;
  /** Where the agent keeps its logs. */
  folders(machine: Machine): string[];
  /** Whether a file of this name, in those folders, is a log. */
  isLog(name: string): boolean;
  /** Whether a file from anywhere is this source's, by the text at its start. */
  recognises(head: string): boolean;
  read(log: Log<State>): State;
}
