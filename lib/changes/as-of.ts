import { botTest } from "./accounts";
import type { Change } from "./change";
import type { ChangeFacts } from "./facts";
import type { ChangeSettings } from "./settings";
import { timelineOf } from "./timeline";

/** A change with its later events taken away. Files, labels and logged minutes have no date. */
function changeAsOf(change: Change, instant: number): Change {
  const ifPast = (at?: number) => (at !== undefined && at <= instant ? at : undefined);
  const becameReadyLater = change.readyAt !== undefined && change.readyAt > instant;
  return {
    ...change,
    isDraft: becameReadyLater || (change.isDraft && change.mergedAt === undefined),
    readyAt: ifPast(change.readyAt),
    mergedAt: ifPast(change.mergedAt),
    closedAt: ifPast(change.mergedAt ?? change.closedAt),
    reviews: change.reviews?.filter((review) => review.at <= instant),
    commits: change.commits?.filter((commit) => (commit.at ?? instant) <= instant),
    forcePushes: change.forcePushes?.filter((at) => at <= instant),
  };
}

/** What was known at an instant, that instant included. Linked spend is left as it was given. */
export function asOf(
  all: readonly ChangeFacts[],
  instant: number,
  settings: ChangeSettings,
): ChangeFacts[] {
  const isBot = botTest(settings.bots);
  return all
    .filter((facts) => facts.createdAt <= instant)
    .map((facts) => {
      const failure = facts.failure && facts.failure.at <= instant ? facts.failure : undefined;
      const hadEnded = facts.endedAt !== undefined && facts.endedAt <= instant;
      if (hadEnded) return failure === facts.failure ? facts : { ...facts, failure };
      return { ...facts, ...timelineOf(changeAsOf(facts.change, instant), isBot), failure };
    });
}
