import { countOf, formatUsd } from "@/lib/format/numbers";
import type { CostGrounds } from "./summary";

/** What a cost per accepted change leaves out, a sentence each. */
export function gapNotes(gaps: CostGrounds["gaps"]): string[] {
  const changes = (count: number) => countOf(count, "change");
  return [
    gaps.agentWithoutSpend > 0 &&
      `No logs are linked to ${countOf(gaps.agentWithoutSpend, "agent change")}: tokens are missing there.`,
    gaps.withoutReviews > 0 &&
      `Reviews are unknown for ${changes(gaps.withoutReviews)}: review and rework time are missing there.`,
    gaps.withoutPushes > 0 &&
      `Pushes are unknown for ${changes(gaps.withoutPushes)} with review comments: rework is undercounted there.`,
    gaps.withoutStart > 0 &&
      `A clone is the only source of ${changes(gaps.withoutStart)}: delay and abandoned work are missing there.`,
    gaps.withoutSize > 0 &&
      `The size of ${changes(gaps.withoutSize)} is unknown: each review counts only its base minutes.`,
    gaps.withoutFiles > 0 &&
      `The files of ${changes(gaps.withoutFiles)} are unknown: risk is priced as wide.`,
    gaps.unpricedCalls > 0 &&
      `No price is known for ${countOf(gaps.unpricedCalls, "linked call")}.`,
    gaps.unloggedUsd >= 0.005 &&
      `The linked logs omit an estimated ${formatUsd(gaps.unloggedUsd)} more.`,
  ].filter((note) => note !== false);
}

/** What a loaded cost leaves out altogether, as a phrase to follow it. */
export function exclusionsOf({ basis, gaps }: CostGrounds): string {
  const unknown = (["review", "rework", "delay"] as const).filter((term) => !basis[term]);
  const left = [...(gaps.withoutAuthoring > 0 ? ["authoring"] : []), ...unknown];
  return left.length > 0 ? `, excluding ${new Intl.ListFormat("en-GB").format(left)}` : "";
}
