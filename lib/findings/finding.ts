import type { Role } from "@/lib/ledger/vocabulary";
import type { Cost } from "@/lib/replay/cost";

export const FINDING_KINDS = [
  "uncompacted-controller",
  "carried-briefs",
  "review-loop",
  "cache-loss",
  "repeated-read",
  "edit-retry",
  "search-heavy",
  "compaction-chain",
  "long-context",
  "heavy-baseline",
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** What came before a cache loss. A longer cache lifetime would have bridged a `pause`. */
export type LossCause = "break" | "pause" | "model" | "prompt";

/** Some calls of one thread that are behind a finding. */
export interface Place {
  thread: string;
  role: Role;
  /** Its name, unless it is a main thread. */
  worker?: string;
  /** Inclusive and numbered from one, as on the run's page. */
  firstCall: number;
  lastCall: number;
  /** The size of what is at issue: the lost prefix, the second copy, the peak window. */
  tokens: number;
  /** A path, or what came before a cache loss. */
  note?: string;
  cause?: LossCause;
}

/** All that one rule found in one run. */
export interface Finding {
  kind: FindingKind;
  cost: Cost;
  /** Some of its calls have no price, so the dollars are too low. */
  unpriced: boolean;
  /** How many places there are, and the sum of their sizes. */
  count: number;
  tokens: number;
  roles: Role[];
  firstAt: number;
  lastAt: number;
  /** The largest. */
  places: Place[];
}
