import { type BotTest, plainLogin } from "./accounts";
import type { Change, Review } from "./change";
import { roundsOf } from "./rounds";

export type ChangeState = "open" | "merged" | "closed";

export interface Timeline {
  state: ChangeState;
  createdAt: number;
  /** Review start. Absent for a draft that nobody reviewed, and for a change known from a clone. */
  startedAt?: number;
  firstReviewAt?: number;
  /** The first human approval. */
  approvedAt?: number;
  mergedAt?: number;
  /** When it merged or closed. */
  endedAt?: number;
  /** False when the source says nothing of reviews, which is not the same as having none. */
  reviewsKnown: boolean;
  /** Human reviews up to its end, in order of time. */
  reviews: Review[];
  botReviews: number;
  /** Commit dates and force-pushes, in order of time. */
  pushes: number[];
  reworkRounds: number;
  /** How many people read it for a first time, and how many times they read it again. */
  firstReadings: number;
  laterReadings: number;
}

export function humanReviewsOf({ reviews = [], author }: Change, isBot: BotTest): Review[] {
  const authorLogin = author?.login ? plainLogin(author.login) : undefined;
  return reviews
    .filter((review) => !isBot(review.author) && plainLogin(review.author.login) !== authorLogin)
    .sort((one, other) => one.at - other.at);
}

function pushesOf({ commits, forcePushes = [] }: Change, end: number): number[] | undefined {
  const dates = commits?.map((commit) => commit.at).filter((at) => at !== undefined) ?? [];
  const hasDates = commits !== undefined && (commits.length === 0 || dates.length > 0);
  if (!hasDates && forcePushes.length === 0) return undefined;
  return [...dates, ...forcePushes].filter((at) => at <= end).sort((one, other) => one - other);
}

function startOf(change: Change, firstReviewAt: number | undefined, end: number) {
  if (change.fromCloneOnly) return undefined;
  const isDraft = change.isDraft && change.mergedAt === undefined;
  if (isDraft && firstReviewAt === undefined) return undefined;
  const readyAt = change.readyAt ?? (isDraft ? Infinity : change.createdAt);
  return Math.max(change.createdAt, Math.min(readyAt, firstReviewAt ?? Infinity, end));
}

function stateOf({ mergedAt, closedAt }: Change): ChangeState {
  if (mergedAt !== undefined) return "merged";
  return closedAt === undefined ? "open" : "closed";
}

export function timelineOf(change: Change, isBot: BotTest): Timeline {
  const endedAt = change.mergedAt ?? change.closedAt;
  const end = endedAt ?? Infinity;
  const reviews = humanReviewsOf(change, isBot).filter((review) => review.at <= end);
  const pushes = pushesOf(change, end);
  const rounds = roundsOf(reviews, pushes);
  const readersOf = (read: Review[]) => new Set(read.map((review) => review.author.login)).size;
  const readings = rounds.reduce((sum, round) => sum + readersOf(round.reviews), 0);
  const firstReadings = readersOf(reviews);
  return {
    state: stateOf(change),
    createdAt: change.createdAt,
    startedAt: startOf(change, reviews[0]?.at, end),
    firstReviewAt: reviews[0]?.at,
    approvedAt: reviews.find((review) => review.state === "approved")?.at,
    mergedAt: change.mergedAt,
    endedAt,
    reviewsKnown: change.reviews !== undefined,
    reviews,
    botReviews: change.reviews?.filter((review) => isBot(review.author)).length ?? 0,
    pushes: pushes ?? [],
    reworkRounds: rounds.filter((round) => round.reworked).length,
    firstReadings,
    laterReadings: readings - firstReadings,
  };
}

/** Review start to the first human review, in milliseconds. */
export function pickupOf({ startedAt, firstReviewAt }: Timeline): number | undefined {
  if (startedAt === undefined || firstReviewAt === undefined) return undefined;
  return Math.max(0, firstReviewAt - startedAt);
}

/** Review start to merge, in milliseconds. */
export function cycleTimeOf({ startedAt, mergedAt }: Timeline): number | undefined {
  return startedAt === undefined || mergedAt === undefined ? undefined : mergedAt - startedAt;
}
