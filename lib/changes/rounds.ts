import type { Review } from "./change";

/** The human reviews of one version of a change. */
export interface Round {
  reviews: Review[];
  /** A review did not approve, and the author went back to work. */
  reworked: boolean;
}

function pushedBetween(pushes: number[] | undefined, after: number, until: number): boolean {
  return pushes?.some((at) => at > after && at <= until) ?? false;
}

function isOfNewVersion(review: Review, earlier: Review[], pushes: number[] | undefined): boolean {
  const previous = earlier.at(-1) as Review;
  if (review.commit && previous.commit) return review.commit !== previous.commit;
  if (pushes) return pushedBetween(pushes, previous.at, review.at);
  // With no commit data, only a fresh verdict from one who asked for changes shows a new version.
  const askedForChanges = ({ author, state }: Review) =>
    state === "changes-requested" && author.login === review.author.login;
  return review.state !== "commented" && earlier.some(askedForChanges);
}

/** A comment beside the same person's approval is part of that approval. */
function objections(reviews: Review[]): Review[] {
  const approves = (other: Review, review: Review) =>
    other.state === "approved" && other.author.login === review.author.login;
  return reviews.filter(
    (review) =>
      review.state === "changes-requested" ||
      (review.state !== "approved" && !reviews.some((other) => approves(other, review))),
  );
}

/** Groups reviews, given in order of time. `pushes` is undefined when their times are unknown. */
export function roundsOf(reviews: Review[], pushes: number[] | undefined): Round[] {
  const groups: Review[][] = [];
  const byCommit = new Map<string | undefined, Review[]>();
  for (const review of reviews) {
    // A reply in an old thread names the old commit, and joins that commit's round.
    let group = (review.commit && byCommit.get(review.commit)) || undefined;
    const latest = groups.at(-1);
    if (!group && latest && !isOfNewVersion(review, latest, pushes)) group = latest;
    if (!group) {
      group = [];
      groups.push(group);
    }
    group.push(review);
    byCommit.set(review.commit, group);
  }
  return groups.map((group, index) => {
    const ledToRework = (review: Review) =>
      index < groups.length - 1 ||
      pushedBetween(pushes, review.at, Infinity) ||
      (review.state === "changes-requested" && !pushes && !review.commit);
    return { reviews: group, reworked: objections(group).some(ledToRework) };
  });
}
