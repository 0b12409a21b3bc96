import type { ChangePatch } from "@/lib/changes/merge";
import { patchOf } from "../file/patch";
import type { PullRequest } from "./queries";

const present = <Node>(list: { nodes: (Node | null)[] | null } | null) =>
  list?.nodes?.filter((node) => node !== null);

export function patchOfPullRequest(pull: PullRequest, repo: string): ChangePatch {
  const events = present(pull.timelineItems);
  const statesBefore = new Map(
    events?.map((event) => [event.review?.id, event.previousReviewState]),
  );
  // One that was opened ready and made a draft later has been in review since it was opened.
  const firstSwitch = events?.find(({ __typename }) =>
    /^(ReadyForReview|ConvertToDraft)/.test(__typename),
  );
  const forcePushes = events?.filter(({ __typename }) => __typename === "HeadRefForcePushedEvent");
  const entry = {
    ...pull,
    readyAt: firstSwitch?.__typename === "ReadyForReviewEvent" ? firstSwitch.createdAt : undefined,
    reviews: present(pull.reviews)?.map((review) => ({
      ...review,
      state: statesBefore.get(review.id) ?? review.state,
    })),
    reviewRequests: present(pull.reviewRequests)?.map((request) => request.requestedReviewer),
  };
  const readInstant = (value: unknown) => Date.parse(String(value));
  const patch = patchOf(entry, { readInstant, mayUseDecimalComma: false, repo });
  // An agent's commit that was later rebased away still links its run.
  const replaced = forcePushes?.flatMap(({ beforeCommit }) =>
    beforeCommit ? [{ id: beforeCommit.oid }] : [],
  );
  return {
    ...patch,
    repo,
    commits: patch.commits && [...(replaced ?? []), ...patch.commits],
    forcePushes: forcePushes?.map(({ createdAt }) => readInstant(createdAt)),
  };
}
