import { DAY, MINUTE } from "@/lib/time/zone";

/** A change, as far as linking needs it. */
export interface Target {
  key: string;
  repo: string;
  createdAt: number;
  /** Infinity while it is open. */
  endedAt: number;
  /** Infinity until a person has reviewed it. */
  firstReviewAt: number;
}

/** The changes that match a family's cues. */
export interface Targets {
  byKey: Map<string, Target>;
  byBranch: Map<string, Target[]>;
  byCommit: Map<string, Target[]>;
}

type IsOwn = (repo: string) => boolean;

/** A commit that is itself the merge carries a time cut to the second, from another clock. */
const CLOCK_SLACK = 10 * MINUTE;
const NEAR_IN_TIME = 30 * DAY;

function first(targets: Target[], by: "createdAt" | "endedAt"): Target | undefined {
  const order = (one: Target, other: Target) =>
    one[by] - other[by] || one.createdAt - other.createdAt || (one.key < other.key ? -1 : 1);
  return targets.sort(order)[0];
}

/** A branch that is used again belongs to whichever of its changes closes next. */
export function targetOfBranch(candidates: readonly Target[], at: number, isOwn: IsOwn) {
  const open = candidates.filter(({ repo, endedAt }) => at < endedAt && isOwn(repo));
  const isAmbiguous = open.some(({ repo }) => repo !== open[0]?.repo);
  return isAmbiguous ? undefined : first(open, "endedAt");
}

/** Stacked changes share commits, and the first has them. Short ids can collide across repos. */
export function targetOfCommit(candidates: readonly Target[], at: number, isOwn: IsOwn) {
  const open = candidates.filter(({ endedAt }) => at < endedAt + CLOCK_SLACK);
  const own = open.filter(({ repo }) => isOwn(repo));
  const near = open.filter(({ createdAt }) => Math.abs(createdAt - at) < NEAR_IN_TIME);
  return first(own.length > 0 ? own : near, "createdAt");
}
