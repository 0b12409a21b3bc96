import type { BotTest } from "@/lib/changes/accounts";
import type { ChangeFacts } from "@/lib/changes/facts";
import type { CostSettings } from "@/lib/changes/settings";
import type { Subject } from "./evidence";
import { inReviewOrder } from "./order";
import { holdersOf } from "./reviewers";
import type { Standing } from "./standing";

/** What a list needs to name a change and link to it. */
export function mentionOf({ change: { repo, number, title }, lines, origin }: ChangeFacts) {
  return { repo, number, title, lines: lines ?? null, origin };
}

/** The queue in review order, and the changes that are set apart from it. */
export function queueLists(
  standings: readonly Standing[],
  { at, rules }: Subject,
  { cost, isBot }: { cost: CostSettings; isBot: BotTest },
) {
  const counted = standings.filter(({ apart }) => !apart);
  return {
    queue: inReviewOrder(counted, rules, cost).map(({ facts, apart, ...place }, index) => ({
      rank: index + 1,
      ...mentionOf(facts),
      scope: facts.scope,
      isReviewed: facts.reviews.length > 0,
      reviewers: holdersOf(facts, at, isBot),
      ...place,
    })),
    apart: standings.flatMap(({ facts, apart, age }) =>
      apart ? [{ ...mentionOf(facts), apart, age }] : [],
    ),
  };
}
