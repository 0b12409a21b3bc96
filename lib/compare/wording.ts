import { countOf, formatChange, formatDecimal, formatPercent } from "@/lib/format/numbers";
import { unreadSheets } from "@/lib/tables/unread-sheets";
import type { Comparison } from "./comparison";
import type { Difference } from "./difference";
import type { Divisor } from "./divisors";
import type { ArmValue } from "./group";
import type { LeverCheck, LeverVerdict } from "./lever-check";
import type { MeasureTerm } from "./measures";

const HEADLINE_MEASURES: Record<Divisor, string> = {
  run: "inputEquivalents",
  increment: "perIncrement",
  call: "perCall",
};

const LARGEST_CHANGE = 100;

function signed(value: number, scale: MeasureTerm["scale"]): string {
  // A handful of runs can leave an interval open by many orders of magnitude.
  if (scale === "ratio")
    return value > LARGEST_CHANGE ? `over ${formatChange(LARGEST_CHANGE)}` : formatChange(value);
  const sign = value > 0 ? "+" : "";
  return scale === "rate"
    ? `${sign}${Math.round(value * 100)} points`
    : `${sign}${formatDecimal(value)}`;
}

/** `-20% (-31% to -8%)` */
export function differenceText(difference: Difference, scale: MeasureTerm["scale"]): string {
  const { estimate, low, high } = difference;
  const range =
    low === null || high === null
      ? "no interval"
      : `${signed(low, scale)} to ${signed(high, scale)}`;
  return `${signed(estimate, scale)} (${range.replace(" points to", " to")})`;
}

/** Whether the interval leaves out zero. */
export function isClear({ low, high }: Difference): boolean {
  return low !== null && high !== null && (low > 0 || high < 0);
}

/** One sentence for each arm against the baseline, then what this many runs can show. */
export function comparisonLead(comparison: Comparison): string {
  const { groups, per, arms } = comparison;
  const lack = lackOf(comparison);
  if (lack) return lack;
  const empty = new Set(arms.filter(({ runs }) => runs === 0).map(({ name }) => name));
  const row = groups[0]?.rows.find(({ key }) => key === HEADLINE_MEASURES[per]);
  const [baseline, ...others] = row?.arms ?? [];
  if (!baseline) return `These runs have no ${per}s to compare by.`;
  return others
    .map((arm) =>
      empty.has(arm.arm) ? `“${arm.arm}” has no runs.` : armSentence(arm, baseline.arm, per),
    )
    .join(" ");
}

/** Why there is nothing to compare, if that is so. */
export function lackOf({ arms }: Comparison): string | undefined {
  const [baseline, ...others] = arms;
  if (!baseline) return "Nothing is tagged, so there are no arms to compare.";
  if (others.length === 0) return `“${baseline.name}” is the only arm, and a comparison needs two.`;
  const empty = arms.filter(({ runs }) => runs === 0);
  if (baseline.runs > 0 && empty.length < others.length) return undefined;
  return `No runs match in ${empty.map(({ name }) => `“${name}”`).join(" or ")}, so there is nothing to compare.`;
}

function moreOrFewer(change: number): string {
  const size = formatPercent(Math.min(LARGEST_CHANGE, Math.abs(change)));
  return `${change > LARGEST_CHANGE ? "over " : ""}${size} ${change > 0 ? "more" : "fewer"}`;
}

function armSentence({ arm, difference }: ArmValue, baseline: string, per: Divisor): string {
  if (!difference)
    return `“${arm}” and “${baseline}” have no task in common that has ${per}s to compare by.`;
  const { estimate, low, high } = difference;
  const claim = `“${arm}” used ${moreOrFewer(estimate)} input-equivalents per ${per} than “${baseline}”`;
  if (low === null || high === null) return `${claim}, on too few runs for an interval.`;
  const range = `${moreOrFewer(low)} to ${moreOrFewer(high)}`;
  return `${claim}${isClear(difference) ? "" : ", which may be chance"} (95% interval ${range}).`;
}

export function detectableSentence({ groups, per }: Comparison): string {
  const row = groups[0]?.rows.find(({ key }) => key === HEADLINE_MEASURES[per]);
  const sizes = row?.arms.flatMap(({ difference }) => difference?.detectable ?? []) ?? [];
  if (sizes.some((size) => size > 0.95))
    return "These runs are too few and too unlike to show even a large saving.";
  return sizes.length === 0
    ? "This many runs can show no difference, however large. Each arm needs two runs of a task, or one run each of two tasks."
    : `The smallest saving that this many runs would show four times in five is ${formatPercent(Math.max(...sizes))}.`;
}

export const VERDICT_LABELS: Record<LeverVerdict, string> = {
  came: "The saving came",
  partly: "Part of the saving came",
  "did-not-come": "The saving did not come",
  unclear: "Too few runs to tell",
  "none-projected": "No saving was projected",
};

export function checkSentence(
  { arm, unit, projected, observed }: LeverCheck,
  per: Divisor,
): string {
  const cost = `${unit === "usd" ? "dollars" : "input-equivalents"} per ${per}`;
  const seen = observed ? differenceText(observed, "ratio") : "no comparable runs";
  return `A replay of the baseline projects ${formatChange(projected)} in ${cost}; “${arm}” shows ${seen}.`;
}

export const TYPICAL_NOTE =
  "Amounts are a typical run's (the geometric mean). Changes are measured within each task and then pooled, with 95% intervals.";

export function taggedSentence(result: { tagged: number; moved: number; arms: string[] }): string {
  const arms = result.arms.map((arm) => `“${arm}”`).join(", ");
  const moved =
    result.moved > 0 ? ` Of those, ${countOf(result.moved, "tag")} had another arm.` : "";
  return `Saved ${countOf(result.tagged, "tag")} in ${arms}.${moved}`;
}

const MOST_SKIPPED_NAMED = 20;

/** How a file of tags was understood, and what was left out of it. */
export function fileNotes(file: {
  skipped: { line: number; reason: string }[];
  scores: string[];
  ignoredColumns: string[];
  ignoredSheets: string[];
}): string[] {
  const { skipped, scores, ignoredColumns } = file;
  const more = skipped.length - MOST_SKIPPED_NAMED;
  return [
    ...skipped
      .slice(0, MOST_SKIPPED_NAMED)
      .map(({ line, reason }) => `Skipped line ${line}: ${reason}`),
    more > 0 && `Skipped ${countOf(more, "more line")}.`,
    scores.length > 0 && `Read as scores: ${scores.join(", ")}.`,
    ignoredColumns.length > 0 && `Not used: ${ignoredColumns.join(", ")}.`,
    ...unreadSheets(file.ignoredSheets),
  ].filter((note) => note !== false);
}
