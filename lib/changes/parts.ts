import { countOf, formatDecimal, formatPercent, formatUsd } from "@/lib/format/numbers";
import type { Basis } from "@/lib/ledger/vocabulary";
import {
  authorMinutesOf,
  delayDaysOf,
  incidentProbabilityOf,
  reviewMinutesOf,
  reworkMinutesOf,
} from "./effort";
import { type ChangeFacts, hasKnownCost, lackOfTokens } from "./facts";
import { COST_TERMS } from "./labels";
import type { CostSettings } from "./settings";
import { costOf, type Term } from "./terms";

/** One line of a change's bill. */
export interface CostPart {
  term: Term;
  label: string;
  /** Null is unknown, and adds nothing to the total. */
  usd: number | null;
  basis: Basis;
  /** How the figure came about, or why there is none. */
  working: string;
}

const WEAKEST_LAST: (Basis | null)[] = [null, "measured", "estimated", "assumed"];

/** A sum is only as sure as its least sure part. */
export function weaker(one: Basis | null, other: Basis | null): Basis | null {
  return WEAKEST_LAST.indexOf(other) > WEAKEST_LAST.indexOf(one) ? other : one;
}

/** Minutes are never measured dollars: even logged ones are priced at an assumed rate. */
function basisOfMinutes(used: number | undefined, logged: number | undefined): Basis | null {
  if (used === undefined) return null;
  return logged === undefined && used > 0 ? "assumed" : "estimated";
}

/** What each term rests on. Null is unknown. */
export function basesOf(facts: ChangeFacts, cost: CostSettings): Record<Term, Basis | null> {
  const { change } = facts;
  const tokens = hasKnownCost(facts.spend) ? "measured" : null;
  // With no minutes, a term is its tokens alone, and so unknown if they have no price.
  const withTokens = (used: number | undefined, logged: number | undefined) =>
    facts.spend && !used ? tokens : basisOfMinutes(used, logged);
  return {
    generation: withTokens(authorMinutesOf(facts, cost), change.authorMinutes),
    rediscovery: tokens,
    review: facts.reviewsKnown || change.reviewMinutes !== undefined ? "estimated" : null,
    rework: withTokens(reworkMinutesOf(facts, cost), change.reworkMinutes),
    delay: change.fromCloneOnly ? null : "assumed",
    risk: "assumed",
  };
}

function tokenPart({ spend }: ChangeFacts, term: "generation" | "rediscovery" | "rework") {
  const what = {
    generation: "Agent tokens",
    rediscovery: "Tokens of explorers and searches",
    rework: "Tokens of remediators, and after the first review",
  }[term];
  const usd = spend && hasKnownCost(spend) ? spend[term] : null;
  const working = usd === null ? lackOfTokens(spend) : what;
  const label = term === "rediscovery" ? "Rediscovery" : `${COST_TERMS[term].label}, tokens`;
  return { term, label, usd, basis: "measured", working } satisfies CostPart;
}

/** The bill of one change, line by line. Its known lines add up to `costOf`. */
export function partsOf(facts: ChangeFacts, cost: CostSettings, now: number): CostPart[] {
  const { change, firstReadings, laterReadings, reworkRounds, scope } = facts;
  const terms = costOf(facts, cost, now);
  const timePart = (term: Term, used?: number, logged?: number, how = "", missing = "") => ({
    term,
    label: term === "review" ? "Review" : `${COST_TERMS[term].label}, people`,
    usd: used === undefined ? null : (used * cost.hourlyRate) / 60,
    basis: (term === "review" ? undefined : basisOfMinutes(used, logged)) ?? "estimated",
    working:
      used === undefined
        ? missing
        : `${formatDecimal(used)} min ${logged === undefined ? how : "logged"}, at ${formatUsd(cost.hourlyRate)} an hour`,
  });
  const days = delayDaysOf(facts, cost, now);
  const probability = formatPercent(incidentProbabilityOf(facts, cost));
  return [
    tokenPart(facts, "generation"),
    timePart(
      "generation",
      authorMinutesOf(facts, cost),
      change.authorMinutes,
      "of authoring",
      "The author's minutes are not given",
    ),
    tokenPart(facts, "rediscovery"),
    timePart(
      "review",
      reviewMinutesOf(facts, cost),
      change.reviewMinutes,
      `for ${countOf(firstReadings + laterReadings, "human reading")}`,
      "Its source gives no reviews",
    ),
    tokenPart(facts, "rework"),
    timePart(
      "rework",
      reworkMinutesOf(facts, cost),
      change.reworkMinutes,
      `for ${countOf(reworkRounds, "rework round")}`,
      "Its source gives no rework rounds",
    ),
    {
      term: "delay",
      label: "Delay",
      usd: days === undefined ? null : terms.delay,
      basis: "assumed",
      working:
        days === undefined
          ? "A clone does not say when review started"
          : `${formatDecimal(days)} days${days === cost.maxDelayDays ? " (the cap)" : ""}, at ${formatUsd(cost.delayPerDay)} a day`,
    },
    {
      term: "risk",
      label: "Risk",
      usd: terms.risk,
      basis: "assumed",
      working:
        facts.state === "merged"
          ? `${probability} (${scope === "unknown" ? "priced as wide" : scope}) of ${formatUsd(cost.incidentLoss)}`
          : "Only a merged change carries risk",
    },
  ];
}
