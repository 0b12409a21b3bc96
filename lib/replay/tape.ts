import type { Setup } from "@/lib/ledger/evidence";
import type { Tokens } from "@/lib/ledger/tokens";
import type { Role } from "@/lib/ledger/vocabulary";

/**
 * A tape is a run reduced to the few numbers a call that replays, studies and comparisons need.
 * It is stored with the ledger, so that none of them has to derive the run again.
 */
export interface RunTape {
  id: string;
  name: string;
  /** A worker always comes after its parent. */
  threads: TapeThread[];
}

export interface TapeThread {
  id: string;
  role: Role;
  main: boolean;
  calls: TapeCall[];
  /** Calls outside the window. */
  asides: TapeCall[];
  dispatches: TapeDispatch[];
  increments: TapeIncrement[];
  /** For a reviewer after round one: the remediation's share of the increment's edits. */
  reviewShare?: number;
}

export interface TapeIncrement {
  /** The index of its first call. */
  call: number;
  rounds: number;
  /** Its rounds that had a review, and those in which one demanded changes. */
  reviewedRounds: number;
  demandingRounds: number;
}

export interface TapeDispatch {
  /** The index of the call that issued it. */
  call: number;
  role: Role;
  briefTokens: number;
  demandedChanges: boolean;
  /** Thread ids. */
  workers: string[];
}

export interface TapeCall extends Tokens {
  at: number;
  setup: Setup;
  /** False for a call that fills the window but is paid for elsewhere, or is filtered out. */
  counted: boolean;
  priced: boolean;
  /** A compaction came just before it. */
  compacted: boolean;
  /** Its output count is a placeholder. */
  unfinished: boolean;
  usd: number;
  unloggedUsd: number;
  /** One, unless it is a total that stands for many or for none. */
  requests: number;
  webSearches: number;
  /** The size of the window. */
  context: number;
  /** The part of the window that the previous call had too. */
  kept: number;
  baseline: number;
  /** The number and size of the briefs that entered. */
  briefs: number;
  briefTokens: number;
  /** All that entered, when it was nothing but searches and their results. */
  searchTokens: number;
  /** The tool results that entered. */
  resultTokens: number;
  /** How long tools ran since the previous call. */
  toolMs: number;
}

/** The same run, in which only some calls count. The others still fill their windows. */
export function narrowTape(
  tape: RunTape,
  keeps: (thread: TapeThread, call: TapeCall, index: number | undefined) => boolean,
): RunTape {
  const threads = tape.threads.flatMap((thread) => {
    const calls = thread.calls.map((call, index) =>
      keeps(thread, call, index) ? call : { ...call, counted: false },
    );
    const asides = thread.asides.filter((call) => keeps(thread, call, undefined));
    return calls.some(isCounted) || asides.some(isCounted) ? { ...thread, calls, asides } : [];
  });
  return { ...tape, threads };
}

const isCounted = ({ counted }: TapeCall) => counted;

export function countedCalls(thread: TapeThread): TapeCall[] {
  return thread.calls.concat(thread.asides).filter(isCounted);
}
