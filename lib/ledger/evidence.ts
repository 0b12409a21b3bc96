import type { Tokens } from "./tokens";
import type { Role, SourceName } from "./vocabulary";

/**
 * Evidence is what is kept of a log: sizes, ids and cues, never content. It is stored for good,
 * so a field may be added here, but none may change its meaning without a new version.
 */
export const EVIDENCE_VERSION = 1;

export const TOOL_NAME = /^[\w.:/-]{1,100}$/;

/** What a tool does, whatever a source calls it. A tool that fits none of these has no action. */
export type ToolAction = "dispatch" | "task-list" | "read" | "search" | "edit" | "write";

export interface DispatchFacts {
  agentType?: string;
  description?: string;
  /** The role that the brief's first words announce. */
  opening?: Role;
  briefDigest?: number;
  briefCharacters?: number;
  /** Markdown and text files that the brief names, each as a path or as its `hiddenNameOf`. */
  namedPaths?: string[];
}

export interface WorkerFacts {
  /** The worker's thread id. */
  thread?: string;
  /** Ties a dispatch to all the workers whose header has this `group`. */
  group?: string;
  /** Context plus output of the worker's last call, as the parent logged it. */
  lastCallTokens?: number;
  /** The result only says that the worker started; its report comes later. */
  launched?: boolean;
}

export interface ChangeReference {
  repo: string;
  number: number;
}

export type BlockKind =
  // Written by the model.
  | "text"
  | "thinking"
  | "tool-use"
  // Arriving between calls.
  | "prompt"
  | "injected"
  | "tool-result"
  | "report"
  | "summary";

/** One piece of content, reduced to its size and cues. */
export interface Block {
  kind: BlockKind;
  /** Unique in its thread for its kind, and equal in copies. A tool's use and result share it. */
  id: number;
  characters: number;
  /** Takes room that its characters do not show, as an image or a loaded tool schema does. */
  opaque?: boolean;
  tool?: string;
  action?: ToolAction;
  /** Relative to the project. */
  path?: string;
  range?: string;
  /** Of a read's result, or of a worker's prompt. */
  digest?: number;
  failed?: boolean;
  /** On a tool use: the command makes a commit, opens a change, or both. */
  commits?: boolean;
  opensChange?: boolean;
  /** On a tool result: what it printed. It counts only where the use has the cue above. */
  commitIds?: string[];
  change?: ChangeReference;
  dispatch?: DispatchFacts;
  /** On a dispatch's result, or on a report. */
  worker?: WorkerFacts;
  /** On a worker's prompt: the role that its first words announce. */
  opening?: Role;
}

/** Facts that many calls share. */
export interface Setup {
  model: string;
  provider?: string;
  /** Fast mode or a service tier, when not the standard one. */
  tier?: "fast" | "priority" | "flex" | "batch";
  region?: string;
  branch?: string;
  agentVersion?: string;
}

/** One billed request, or a further sighting of it: events with one id are merged. */
export interface CallEvent {
  kind: "call";
  /** Unique across the source's sessions, and equal in copies of the call. */
  id: string;
  request?: string;
  at: number;
  /** An index into the batch's `setups`. */
  setup: number;
  tokens: Tokens;
  blocks: Block[];
  /** The output count is a placeholder. */
  unfinished?: boolean;
  /** The window's size, where `tokens` adds up several passes over it. */
  context?: number;
  reasoningTokens?: number;
  webSearches?: number;
  /** Billed, but outside the thread's window: an advisor, the tool's own work, or a bare total. */
  aside?: "advisor" | "overhead" | "total";
  /** How many requests a total stands for, where the source says. */
  requests?: number;
  /** Seen only inside another thread's log, without all its content. */
  nested?: boolean;
  /** History that the source marks as replayed: context, and never billed here. */
  copied?: boolean;
}

/** Content that reached the window between two calls. It may be empty, to mark a rewind target. */
export interface InputEvent {
  kind: "input";
  id: number;
  at: number;
  blocks: Block[];
  /** On a prompt: the input or block that it follows. One before the last call means a rewind. */
  parent?: number;
  nested?: boolean;
}

export interface CompactionEvent {
  kind: "compaction";
  id: number;
  at: number;
  /** A full window forced it. */
  forced?: boolean;
  /** The log holds the call that wrote the summary. */
  billed?: boolean;
  /** Only these tool results were cleared, and the rest of the window stayed. */
  clearedResults?: number[];
}

export type EvidenceEvent = CallEvent | InputEvent | CompactionEvent;

/** What a log says about a thread. Batches may each know a different part. */
export interface ThreadHeader {
  /** Unique in its source. A main thread's id names its run. */
  id: string;
  /** Set on every thread that is not a main thread; empty when the parent is unknown. */
  parent?: string;
  /** The thread whose context this one started from. */
  forkOf?: string;
  /** The id of the block that dispatched it. */
  dispatchedBy?: number;
  group?: string;
  agentType?: string;
  description?: string;
  title?: string;
  /** The tool's own work: compaction, warm-up, titles. */
  overhead?: boolean;
  /** The source logs no content, so nothing can be attributed. */
  contentless?: boolean;
  /** The name of the project's folder. Worktrees take their repository's. */
  project?: string;
  /** `owner/name`, from the git remote. */
  repo?: string;
}

/** A stretch of one thread's log, in the log's order. */
export interface EvidenceBatch {
  version: typeof EVIDENCE_VERSION;
  source: SourceName;
  /** The id under which the source files this thread: its own, or its main thread's. */
  session: string;
  thread: ThreadHeader;
  /** Orders a thread's batches: the log's clock where this one starts, then its byte offset. */
  position: [clock: number, offset: number];
  setups: Setup[];
  events: EvidenceEvent[];
}
