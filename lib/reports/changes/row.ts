import { changeLabel } from "@/lib/changes/change";
import { hasKnownCost } from "@/lib/changes/facts";
import { basesOf } from "@/lib/changes/parts";
import type { CostSettings } from "@/lib/changes/settings";
import type { Priced } from "@/lib/changes/summary";
import { isoOf } from "@/lib/time/zone";

/** A change as lists show it. */
export function rowOf({ facts, cost }: Priced, settings: CostSettings) {
  const { repo, number, title, url, author } = facts.change;
  return {
    key: facts.key,
    repo,
    number,
    label: changeLabel(number),
    title,
    url: url ?? null,
    author: author?.login ?? null,
    state: facts.state,
    createdAt: isoOf(facts.createdAt),
    endedAt: isoOf(facts.endedAt),
    origin: facts.origin,
    scope: facts.scope,
    lines: facts.lines ?? null,
    reworkRounds: facts.reviewsKnown ? facts.reworkRounds : null,
    failure: facts.failure?.kind ?? null,
    linkedCalls: facts.spend?.calls ?? 0,
    /** Unless a linked call has a price, `tokenUsd` says nothing of what was spent. */
    hasTokenCost: hasKnownCost(facts.spend),
    tokenUsd: facts.spend?.usd ?? 0,
    cost,
    /** A term whose basis is null is unknown, and adds nothing to the total. */
    basis: basesOf(facts, settings),
  };
}
export type ChangeRow = ReturnType<typeof rowOf>;
