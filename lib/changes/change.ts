import type { Contract } from "./contract";

export interface Account {
  /** Empty when a table gave a review's time and not its author. */
  login: string;
  /** What the forge said. Where it said nothing, the user's list of bots decides. */
  isBot?: boolean;
}

export interface Review {
  author: Account;
  /** A dismissed review keeps the state that it had, where that is known. */
  state: "approved" | "changes-requested" | "commented" | "dismissed";
  at: number;
  commit?: string;
}

export interface ChangedFile {
  path: string;
  additions?: number;
  deletions?: number;
}

export interface Incident {
  at: number;
  label?: string;
}

/** What a diff did to the checks that guard the code. */
export interface GuardrailCounts {
  assertionsWeakened: number;
  testsSkipped: number;
  verificationAltered: number;
}

/**
 * A pull or merge request, as facts with no text but its title. Times are epoch milliseconds.
 * An absent field is unknown, and an empty list is known to be empty.
 */
export interface Change {
  /** `owner/name`, in lower case. */
  repo: string;
  /** Below zero for a merge in a clone that names no number. */
  number: number;
  url?: string;
  title: string;
  author?: Account;
  createdAt: number;
  /** When a draft was first marked ready. */
  readyAt?: number;
  mergedAt?: number;
  /** Also set when it merged. */
  closedAt?: number;
  updatedAt?: number;
  isDraft?: boolean;
  headBranch?: string;
  baseBranch?: string;
  mergeCommit?: string;
  additions?: number;
  deletions?: number;
  /** The true count, which exceeds `files.length` when the list was cut. */
  changedFiles?: number;
  files?: ChangedFile[];
  commits?: { id: string; at?: number }[];
  forcePushes?: number[];
  reviews?: Review[];
  /** The reviews stand for a table's first-review and approval times, and are not the real list. */
  reviewsFromTimes?: boolean;
  requestedReviewers?: string[];
  labels?: string[];
  /** Marks of an agent in the body, trailers or commit authors, which are not kept. */
  agentSignals?: { agent: string; evidence: string }[];
  /** What its body or commit message names as reverted. */
  reverts?: { numbers: number[]; commits: string[] };
  /** When a commit that belongs to no change reverted it. */
  revertedAt?: number;
  /** What it was allowed to touch. */
  contract?: Contract;
  /** Known only from a diff, so only where a local clone was read. */
  guardrails?: GuardrailCounts;
  /** Known only from a local clone: it has no review times, and `createdAt` is a commit date. */
  fromCloneOnly?: boolean;
  reviewMinutes?: number;
  reworkMinutes?: number;
  authorMinutes?: number;
  incidents?: Incident[];
}

export function changeKey({ repo, number }: Pick<Change, "repo" | "number">): string {
  return `${repo}#${number}`;
}

/** `#12`, or the short commit id of a merge that has no number. */
export function changeLabel(number: number): string {
  return number > 0 ? `#${number}` : (-number).toString(16).padStart(7, "0");
}

export function numberOfCommit(commit: string): number {
  return -Number.parseInt(commit.slice(0, 7), 16);
}
