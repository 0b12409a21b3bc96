import type { Tokens } from "./tokens";
import type { Component, Role, SourceName } from "./vocabulary";

// Every figure here is a whole number, so that sums are exact in any order.

export const NANO_USD = 1e9;

export interface ComponentCost {
  component: Component;
  tool: string;
  tokens: Tokens;
  nanoUsd: number;
  addedTokens: number;
}

/** A run's cost in one quarter hour, for one role, model, branch and link. */
export interface Slice {
  /** The instant at which the quarter hour starts. */
  quarter: number;
  role: Role;
  model: string;
  branch: string;
  /** `owner/name#number`, or empty when unlinked. */
  change: string;
  linkRule: string;
  afterFirstReview: boolean;
  calls: number;
  unpricedCalls: number;
  unloggedNanoUsd: number;
  missingWorkers: number;
  /** The slice's tokens and dollars are the sums of these. */
  components: ComponentCost[];
}

/** What the ledger keeps of a run. */
export interface RunLedger {
  id: string;
  source: SourceName;
  person: string;
  project: string;
  repo: string | null;
  title: string | null;
  /** The main thread's role. */
  role: Role;
  startedAt: number;
  endedAt: number;
  threads: number;
  dispatches: number;
  increments: number;
  compactions: number;
  peakContext: number;
  foreignCalls: number;
  slices: Slice[];
}
