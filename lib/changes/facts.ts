import { botTest } from "./accounts";
import { type Change, changeKey } from "./change";
import { contractFinder, reachesOutside } from "./containment";
import { type Failure, failuresOf } from "./failures";
import { type OriginFacts, originOf } from "./origin";
import { pathDescriber, type SizeFacts, sizeOf } from "./scope";
import type { ChangeSettings } from "./settings";
import { type Timeline, timelineOf } from "./timeline";

/** The agent spend that is linked to a change, in dollars, split as the terms split it. */
export interface LinkedSpend {
  usd: number;
  generation: number;
  rediscovery: number;
  rework: number;
  /** Tokens of `search` items and explorer threads. */
  rediscoveryTokens: number;
  calls: number;
  unpricedCalls: number;
  unloggedUsd: number;
}

/** Spend that is only unpriced calls is unknown, not zero. */
export function hasKnownCost(
  spend: Pick<LinkedSpend, "usd" | "unpricedCalls"> | undefined,
): boolean {
  return spend !== undefined && (spend.usd > 0 || !spend.unpricedCalls);
}

/** Why there is no token cost. */
export function lackOfTokens(spend: Pick<LinkedSpend, "unpricedCalls"> | undefined): string {
  return spend?.unpricedCalls ? "No linked call has a price" : "No agent spend is linked";
}

/** All that reports need of a change. Times are epoch milliseconds, and absent means unknown. */
export interface ChangeFacts extends Timeline, SizeFacts, OriginFacts {
  /** `owner/name#number` */
  key: string;
  /** As it is known today, also in facts as of a past instant. */
  change: Change;
  hasContract: boolean;
  reachesOutside?: boolean;
  failure?: Failure;
  /** Absent when no call is linked to it. */
  spend?: LinkedSpend;
}

export function groupByRepo<Item extends { repo: string }>(items: Iterable<Item>) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(item.repo) ?? [];
    group.push(item);
    groups.set(item.repo, group);
  }
  return groups;
}

/** Give it all of a repo's changes, since one may revert another. */
export function factsOf(changes: readonly Change[], settings: ChangeSettings): ChangeFacts[] {
  const isBot = botTest(settings.bots);
  const describePath = pathDescriber(settings);
  const contractOf = contractFinder(settings);
  return [...groupByRepo(changes).values()].flatMap((ofRepo) => {
    const failures = failuresOf(ofRepo, settings.failureWindowDays);
    return ofRepo.map((change) => {
      const timeline = timelineOf(change, isBot);
      const size = sizeOf(change, describePath, settings);
      const origin = originOf(change, isBot);
      const contract = contractOf(change);
      // Spelled out, because objects of one fixed shape are several times quicker to scan and copy.
      return {
        key: changeKey(change),
        change,
        state: timeline.state,
        createdAt: timeline.createdAt,
        startedAt: timeline.startedAt,
        firstReviewAt: timeline.firstReviewAt,
        approvedAt: timeline.approvedAt,
        mergedAt: timeline.mergedAt,
        endedAt: timeline.endedAt,
        reviewsKnown: timeline.reviewsKnown,
        reviews: timeline.reviews,
        botReviews: timeline.botReviews,
        pushes: timeline.pushes,
        reworkRounds: timeline.reworkRounds,
        firstReadings: timeline.firstReadings,
        laterReadings: timeline.laterReadings,
        lines: size.lines,
        productionLines: size.productionLines,
        productionFiles: size.productionFiles,
        modules: size.modules,
        scope: size.scope,
        scopeReason: size.scopeReason,
        origin: origin.origin,
        agent: origin.agent,
        originEvidence: origin.originEvidence,
        hasContract: contract !== undefined,
        reachesOutside: reachesOutside(change, contract, size.modules),
        failure: failures.get(change.number),
        spend: undefined,
      };
    });
  });
}

/** Linked spend is itself a sign of an agent. */
export function withSpend(facts: ChangeFacts, spend: LinkedSpend | undefined): ChangeFacts {
  if (!spend) return facts;
  if (facts.origin !== "no-signal") return { ...facts, spend };
  return { ...facts, spend, origin: "agent-assisted", originEvidence: "linked agent spend" };
}
