import { countOf, formatPercent, formatTokens, formatUsd } from "@/lib/format/numbers";
import type { Saving } from "./cost";
import { leverTerm } from "./lever-terms";
import type { Projection } from "./projection";
import type { Ranking } from "./ranking";

export const PROJECTION_NOTE =
  "This is a projection: it assumes that the agent would have made the same calls and written the same output.";

const NO_CALLS = "No calls match, so there is nothing to replay.";

/** Unknown where nothing is priced, which is not zero. */
export function dollarsOf(saving: Saving, amount: "actualUsd" | "projectedUsd" | "savedUsd") {
  return saving.isUnpriced ? null : saving[amount];
}

/** `$3.10 (14.6%)`, without its sign. */
export function savingText(saving: Saving): string {
  const amount =
    saving.actualUsd > 0
      ? formatUsd(Math.abs(saving.savedUsd))
      : `${formatTokens(Math.abs(saving.savedInputEquivalents))} input-equivalents`;
  return `${amount} (${formatPercent(Math.abs(saving.savedShare ?? 0))})`;
}

export function projectionLead(projection: Projection, levers: readonly string[]): string {
  if (projection.runs === 0) return NO_CALLS;
  const calls = `${countOf(projection.calls, "call")} in ${countOf(projection.runs, "run")}`;
  if (levers.length === 0) return `With no lever, ${calls} cost what they did.`;
  const subject = levers.length === 1 ? "This lever" : "These levers";
  const share = projection.savedShare ?? 0;
  if (share === 0) return `${subject} would have changed nothing in the cost of ${calls}.`;
  const outcome =
    share > 0 ? `saved ${savingText(projection)}` : `cost ${savingText(projection)} more`;
  return `${subject} would have ${outcome} over ${calls}.`;
}

export function turnSentence({ typicalTurn }: Projection): string | undefined {
  if (!typicalTurn) return undefined;
  const [before, after] = [typicalTurn.before, typicalTurn.after].map(
    ({ context, usd }) =>
      `${formatTokens(context)} tokens${usd === null ? "" : ` for ${formatTurnUsd(usd)}`}`,
  );
  const threads = countOf(typicalTurn.threads, "thread that changes", "threads that change");
  return `In the ${threads}, the typical turn read ${before} and would read ${after}.`;
}

/** A turn costs cents, so it needs a further digit. */
export function formatTurnUsd(usd: number | null): string {
  if (usd === null) return formatUsd(usd);
  return `$${usd.toFixed(usd < 0.01 ? 4 : 3)}`;
}

export function rankingLead({ levers }: Pick<Ranking, "levers">): string {
  const [best] = levers;
  if (!best?.actualInputEquivalents) return NO_CALLS;
  if ((best.savedShare ?? 0) <= 0) return "No lever would have saved anything.";
  return `Change this first: “${leverTerm(best.lever).label}” would have saved ${savingText(best)}.`;
}

export function rolloverSentence({ rollovers, bestRollover }: Ranking): string {
  const best = rollovers.find(({ size }) => size === bestRollover);
  if (!best) return "No rollover size would have saved anything.";
  return `Compacting at ${formatTokens(best.size)} tokens would have saved ${savingText(best)}, for ${countOf(best.resets, "further compaction")}.`;
}

/** What a projection pays for, and what it leaves out. */
export function projectionNotes(result: Projection & { unpricedModels: string[] }): string[] {
  return [
    result.resets > 0 && `It pays for ${countOf(result.resets, "further compaction")}.`,
    result.unpricedCalls > 0 &&
      `No price for ${result.unpricedModels.join(", ")}: dollars leave out ${countOf(result.unpricedCalls, "call")}.`,
  ].filter((note) => note !== false);
}
