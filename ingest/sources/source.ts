import type { Block, CallEvent, EvidenceEvent, Setup, ThreadHeader } from "@/lib/ledger/evidence";
import type { SourceName } from "@/lib/ledger/vocabulary";
import type { Fields } from "./fields";

export interface Machine {
  home: string;
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
}

/** Where a thread worked. */
export interface Place {
  project?: string;
  repo?: string;
  /** Reduces a path to what may be kept: relative to the project, else its last two names. */
  relative(path: string): string;
}

/** Collects one thread's evidence from one pass over a file. */
export interface ThreadWriter {
  /** Fill it in as facts turn up. They must not change once set. */
  header: Omit<ThreadHeader, "title">;
  /** A title may change, so it is filed at its own position, and the last one holds. */
  entitle(title: string): void;
  add(event: Exclude<EvidenceEvent, CallEvent>): void;
  /** Adds nothing when there are no blocks. */
  addInput(id: number, at: number, blocks: Block[]): void;
  addCall(call: Omit<CallEvent, "setup">, setup: Setup): void;
}

/** Names a part of a file in messages: a word that takes the part's number, or the whole name. */
export type Unit<Item> = string | ((item: Item) => string);

/**
 * One file, as the pipeline hands it to a source. Reading is synchronous, in a worker thread.
 * Strings hold one character per UTF-8 byte, which halves the time to parse them: whatever is kept
 * goes through `labelOf`. A record on which a callback throws is counted as skipped.
 */
export interface Log<State> {
  path: string;
  /** The text by which the source recognised the file. */
  head: string;
  /** What `read` returned last time, when this pass resumes where that one stopped. */
  state: State | undefined;
  /** The latest time seen in the file so far, for records that have none. Zero at first. */
  clock(): number;
  /**
   * Streams the JSON object on each line not yet read. `slim` may shorten a line by what the
   * reader never looks at, or pass over it by returning nothing.
   */
  records(onRecord: (record: Fields) => void, slim?: (line: string) => string | undefined): void;
  /** The whole file. It is read again whenever it changes. */
  text(): string;
  /** The whole file as one JSON object. */
  document(): Fields;
  /** Visits the parts of a document or the rows of a table. */
  each<Item>(unit: Unit<Item>, items: Iterable<Item>, onItem: (item: Item) => void): void;
  /** For a reader that passes over items it has read: the next pass's are filed after these. */
  keepPlace(): void;
  thread(session: string, id: string): ThreadWriter;
  place(folder: string | undefined): Place;
}

export interface Source<State = unknown> {
  name: SourceName;
  /** Raise it when the reader learns more, and files are read again. */
  version: number;
  /** Where the agent keeps its logs. */
  folders(machine: Machine): string[];
  /** Whether a file of this name, in those folders, is a log. */
  isLog(name: string): boolean;
  /** Whether a folder so many levels inside those can hold logs. By default all can. */
  enters?(name: string, depth: number): boolean;
  /** Whether a file from anywhere is this source's, by the text at its start. */
  recognises(head: string): boolean;
  /** Whether a file that is no log belongs beside one, so that nobody need be told of it. */
  isCompanion?(path: string): boolean;
  read(log: Log<State>): State;
}
