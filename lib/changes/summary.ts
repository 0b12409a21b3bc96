import type { Basis } from "@/lib/ledger/vocabulary";
import { median } from "@/lib/stats/quantiles";
import { authorMinutesOf } from "./effort";
import { type ChangeFacts, hasKnownCost } from "./facts";
import { ratioOf } from "./indicators";
import { isAgentOrigin } from "./origin";
import { basesOf, weaker } from "./parts";
import type { CostSettings } from "./settings";
import { addTerms, costOf, noTerms, perAccepted, TERMS, type Term, type Terms } from "./terms";

export interface Priced {
  facts: ChangeFacts;
  cost: Terms;
}

export function priced(changes: readonly ChangeFacts[], cost: CostSettings, now: number): Priced[] {
  return changes.map((facts) => ({ facts, cost: costOf(facts, cost, now) }));
}

/** The cost per accepted change of changes that have ended, and what stands beside it. */
export interface CostSummary {
  accepted: number;
  abandoned: number;
  costPerAccepted: Terms | null;
  /** The measured part. Null when none has linked spend with a price. */
  tokenUsdPerAccepted: number | null;
  /** The share of the cost that is not tokens. */
  assumedShare: number | null;
  totalUsd: number;
  abandonedUsd: number;
  abandonedTokenUsd: number;
  medianLines: number | null;
  costPer100Lines: number | null;
  /** Of those that a person reviewed. */
  firstPassRejection: number | null;
  failures: number;
  failureRate: number | null;
}

export function summarise(ended: readonly Priced[]): CostSummary {
  const sum = noTerms();
  const sizes: number[] = [];
  const counts = { accepted: 0, linked: 0, reviewed: 0, rejected: 0, failures: 0 };
  const usd = { tokens: 0, abandoned: 0, abandonedTokens: 0 };
  for (const { facts, cost } of ended) {
    const tokenUsd = facts.spend?.usd ?? 0;
    addTerms(sum, cost);
    usd.tokens += tokenUsd;
    if (hasKnownCost(facts.spend)) counts.linked++;
    if (facts.firstReviewAt !== undefined) counts.reviewed++;
    if (facts.reworkRounds > 0) counts.rejected++;
    if (facts.failure) counts.failures++;
    if (facts.state === "merged") {
      counts.accepted++;
      if (facts.lines !== undefined) sizes.push(facts.lines);
    } else {
      usd.abandoned += cost.total;
      usd.abandonedTokens += tokenUsd;
    }
  }
  const { accepted, failures } = counts;
  // Changes of unknown size are taken to be of the mean size, and not of none.
  const lines = (sizes.reduce((all, size) => all + size, 0) / sizes.length) * accepted;
  return {
    accepted,
    abandoned: ended.length - accepted,
    costPerAccepted: perAccepted(sum, accepted),
    tokenUsdPerAccepted: counts.linked > 0 ? ratioOf(usd.tokens, accepted) : null,
    assumedShare: ratioOf(Math.max(0, sum.total - usd.tokens), sum.total),
    totalUsd: sum.total,
    abandonedUsd: usd.abandoned,
    abandonedTokenUsd: usd.abandonedTokens,
    medianLines: median(sizes),
    costPer100Lines: ratioOf(sum.total * 100, lines),
    firstPassRejection: ratioOf(counts.rejected, counts.reviewed),
    failures,
    failureRate: ratioOf(failures, accepted),
  };
}

/** What a cost rests on, and what it leaves out. */
export interface CostGrounds {
  /** Null where no change has what the term needs. */
  basis: Record<Term, Basis | null>;
  /** Counts of ended changes, then of their calls. */
  gaps: {
    withoutAuthoring: number;
    agentWithoutSpend: number;
    withoutReviews: number;
    withoutPushes: number;
    withoutStart: number;
    withoutFiles: number;
    withoutSize: number;
    unpricedCalls: number;
    unloggedUsd: number;
  };
}

/** A comment may have sent the author back to work, and nothing says whether it did. */
function hidesRework({ reviews, pushes, change }: ChangeFacts): boolean {
  if (pushes.length > 0 || change.reworkMinutes !== undefined) return false;
  return reviews.some(({ state, commit }) => state === "commented" && !commit);
}

export function groundsOf(ended: readonly Priced[], cost: CostSettings): CostGrounds {
  const basis = Object.fromEntries(TERMS.map((term) => [term, null])) as CostGrounds["basis"];
  for (const { facts } of ended) {
    const own = basesOf(facts, cost);
    for (const term of TERMS) {
      if (own[term] !== basis[term]) basis[term] = weaker(basis[term], own[term]);
    }
  }
  const sum = (measure: (facts: ChangeFacts) => number | boolean) =>
    ended.reduce((total, { facts }) => total + Number(measure(facts)), 0);
  const lacksMinutes = (facts: ChangeFacts) => facts.change.reviewMinutes === undefined;
  const gaps = {
    withoutAuthoring: sum(
      (facts) => facts.origin !== "automation" && authorMinutesOf(facts, cost) === undefined,
    ),
    agentWithoutSpend: sum((facts) => isAgentOrigin(facts.origin) && !facts.spend),
    withoutReviews: sum((facts) => !facts.reviewsKnown && lacksMinutes(facts)),
    withoutPushes: sum(hidesRework),
    withoutStart: sum((facts) => facts.change.fromCloneOnly === true),
    withoutFiles: sum((facts) => facts.state === "merged" && facts.scope === "unknown"),
    withoutSize: sum(
      (facts) => facts.firstReadings > 0 && facts.lines === undefined && lacksMinutes(facts),
    ),
    unpricedCalls: sum((facts) => facts.spend?.unpricedCalls ?? 0),
    unloggedUsd: sum((facts) => facts.spend?.unloggedUsd ?? 0),
  };
  return { basis, gaps };
}
