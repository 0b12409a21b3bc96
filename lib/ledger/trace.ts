import type { Block, CallEvent, Setup, ThreadHeader } from "./evidence";
import type { Tokens } from "./tokens";
import type { Component, Role, SourceName } from "./vocabulary";

/** Dollars per token of each class, for one call, with its tier and modifiers applied. */
export interface Rates extends Tokens {
  perWebSearch: number;
}

/** One call in one thread, after its sightings are merged. */
export interface Call extends Omit<CallEvent, "kind" | "setup"> {
  setup: Setup;
  /** False for a copy: it fills this thread's window, and is billed elsewhere. */
  billed: boolean;
  /** Another person sent it first, so it is billed to them. */
  foreign?: boolean;
  /** Null when the model is unpriced. */
  rates: Rates | null;
  /** Zero when it is unpriced or not billed. */
  usd: number;
  /** The estimate of billed work at this call that the log omits. */
  unloggedUsd: number;
  /** The change that it is linked to. */
  link?: CallLink;
}

export interface CallLink {
  /** `owner/name#number` */
  change: string;
  rule: "user" | "branch" | "created" | "commit" | "dispatch";
  afterFirstReview: boolean;
}

/** One thing in a thread's context. */
export interface Item {
  component: Component;
  /** Empty unless it is a tool's arguments or result. */
  tool: string;
  /** Its size on entering the window; zero if it never did. */
  tokens: number;
  /** Its share of the output of the call that wrote it. */
  outputTokens: number;
  /** Absent for what logs do not show: `baseline`, `inherited`, `unexplained`, hidden thinking. */
  block?: Block;
  /** For a tool result, the use that it answers. */
  use?: Block;
}

/** A call, and how the window changed just before it. */
export interface Step {
  call: Call;
  /** Why `resized` is not empty. */
  reset?: "compaction" | "forced-compaction" | "cleared-results" | "rewind" | "shrink";
  /** Resident items at their new size, applied first. At zero an item leaves. */
  resized: readonly { item: Item; tokens: number }[];
  /** Appended to the window in this order. The window then adds up to the call's context. */
  entered: readonly Item[];
  /** What the call wrote. These enter at the next step, if they enter at all. */
  written: readonly Item[];
  /** When the last tool that had to run before the call ended, if there was one. */
  toolsEndedAt?: number;
}

export interface RoleVerdict {
  role: Role;
  decidedBy:
    | "override"
    | "rule"
    | "source"
    | "remediation-wording"
    | "agent-type"
    | "description"
    | "brief-opening"
    | "activity"
    | "dispatches"
    | "no-evidence";
}

export interface Dispatch extends RoleVerdict {
  /** The index of the step that issued it, in the dispatching thread. */
  step: number;
  block: Block;
  /** Empty when the worker's log is missing; several for a workflow. */
  workers: ThreadTrace[];
  lastCallTokens?: number;
}

export interface Increment {
  firstStep: number;
  /** Exclusive. */
  endStep: number;
  dispatches: { dispatch: Dispatch; round: number; demandedChanges: boolean }[];
  rounds: number;
}

export interface ThreadTrace extends RoleVerdict {
  header: ThreadHeader;
  /** Some of its calls are known only from another thread's log. */
  partial: boolean;
  steps: Step[];
  /** Calls outside the window. */
  asides: Call[];
  dispatches: Dispatch[];
  increments: Increment[];
}

/** All that is known of a run, call by call. It is derived on demand and never stored. */
export interface RunTrace {
  id: string;
  source: SourceName;
  person: string;
  project: string;
  repo?: string;
  title?: string;
  /** The main thread first, if its log is there; a worker always after its parent. */
  threads: ThreadTrace[];
}
