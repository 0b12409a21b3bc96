import { lackOfTokens } from "@/lib/changes/facts";
import { exclusionsOf, gapNotes } from "@/lib/changes/gap-notes";
import { type KnownSpend, spendText } from "@/lib/changes/known-spend";
import { COST_TERMS } from "@/lib/changes/labels";
import { groundsOf, type Priced, summarise } from "@/lib/changes/summary";
import { TERMS } from "@/lib/changes/terms";
import {
  countOf,
  formatCount,
  formatPercent,
  formatUsd,
  formatUsdParts,
} from "@/lib/format/numbers";
import type { Context } from "@/lib/store/context";

export function headlineOf(
  { settings }: Context,
  ended: readonly Priced[],
  open: number,
  unlinked: KnownSpend,
) {
  const grounds = groundsOf(ended, settings.cost);
  return {
    ...summarise(ended),
    open,
    unlinkedUsd: unlinked.usd,
    unlinkedUnpricedCalls: unlinked.unpricedCalls,
    ...grounds,
    excludesAuthoring: grounds.gaps.withoutAuthoring > 0,
    assumptionsConfirmed: settings.cost.confirmed,
  };
}
export type Headline = ReturnType<typeof headlineOf>;

export function leadOf(headline: Headline): string {
  const { accepted, abandoned, open, costPerAccepted, tokenUsdPerAccepted } = headline;
  const counts = `${countOf(accepted, "change")} accepted, ${formatCount(abandoned)} abandoned, ${formatCount(open)} open.`;
  if (!costPerAccepted) return counts;
  const tokens =
    tokenUsdPerAccepted === null
      ? `${lackOfTokens(headline.gaps)}. An accepted change cost`
      : `An accepted change cost ${formatUsd(tokenUsdPerAccepted)} in tokens, and`;

  const assumed = `${formatPercent(headline.assumedShare)} of that rests on assumptions`;
  return `${counts}\n${tokens} ${formatUsd(costPerAccepted.total)} in all${exclusionsOf(headline)}; ${assumed}.`;
}

export function notesOf(headline: Headline): string[] {
  const { costPerAccepted, basis, medianLines, costPer100Lines } = headline;
  const unlinked = { usd: headline.unlinkedUsd, unpricedCalls: headline.unlinkedUnpricedCalls };
  const amounts = formatUsdParts(
    TERMS.map((term) => costPerAccepted?.[term]),
    costPerAccepted?.total,
  );
  const terms = TERMS.map((term, index) => {
    const amount = basis[term] ? `${amounts[index]} (${basis[term]})` : "unknown";
    return `${COST_TERMS[term].label.toLowerCase()} ${amount}`;
  });
  return [
    costPerAccepted !== null && `Per accepted change: ${terms.join(", ")}.`,
    medianLines !== null &&
      `The median accepted change has ${countOf(medianLines, "line")}; 100 accepted lines cost ${formatUsd(costPer100Lines)}.`,
    (unlinked.usd > 0 || unlinked.unpricedCalls > 0) &&
      `Agent spend of ${spendText(unlinked)} is linked to no change: see outlay changes unlinked.`,
    ...gapNotes(headline.gaps),
    costPerAccepted !== null &&
      !headline.assumptionsConfirmed &&
      "The assumptions are unconfirmed: check outlay config get cost, then outlay config set cost.confirmed true.",
  ].filter((note) => note !== false);
}
