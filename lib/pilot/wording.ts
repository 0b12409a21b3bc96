import { formatCell, formatCount, formatDecimal } from "@/lib/format/numbers";
import { CRITERION_TERMS, LARGEST_RATIO } from "./labels";
import type { Criterion } from "./rule";

const pointsOf = (difference: number) => formatDecimal(Math.round(difference * 1000) / 10);

/** `-35%`, `3.1×`, `+2.5 points`: a contrast in the form that is easiest to say. */
export function formatContrast(value: number, { unchanged }: Pick<Criterion, "unchanged">): string {
  const sign = (size: number) => (size > 0 ? "+" : "");
  if (unchanged === 0) return `${sign(Math.round(value * 1000))}${pointsOf(value)} points`;
  if (value >= LARGEST_RATIO) return `over ${LARGEST_RATIO}×`;
  if (value >= 2) return `${formatDecimal(Math.round(value * 10) / 10)}×`;
  const percent = Math.round((value - 1) * 100);
  return `${sign(percent)}${formatCount(percent)}%`;
}

export function formatInterval(criterion: Criterion): string {
  const { interval } = criterion;
  if (!interval) return "";
  const [low, high] = [interval.low, interval.high].map((end) => formatContrast(end, criterion));
  return `${low?.replace(" points", "")} to ${high}`;
}

export function requirementOf(criterion: Criterion): string {
  switch (criterion.expand) {
    case "proven-below":
      return "Lower, with 95% confidence";
    case "below":
      return "Lower, as observed";
    case "at-most":
      return `At most ${formatContrast(criterion.threshold, criterion)}, as observed`;
    case null:
      return "Not clearly worse";
  }
}

function movementOf(criterion: Criterion, estimate: number): string {
  const { name, baseline, trial, unchanged } = criterion;
  const [before, after] = [baseline, trial].map((value) =>
    formatCell(value, CRITERION_TERMS[name]),
  );
  if (before === after || formatContrast(estimate, criterion) === "0%")
    return `stayed at about ${after}`;
  const size = baseline === 0 && unchanged === 1 ? "" : ` (${formatContrast(estimate, criterion)})`;
  return `${estimate < unchanged ? "fell" : "rose"} from ${before} to ${after}${size}`;
}

function consequenceOf(criterion: Criterion, estimate: number): string {
  const { outcome, expand, threshold } = criterion;
  if (outcome === "harm") return ", which is more than chance explains";
  if (outcome === "met") return "";
  if (expand === "at-most") return `, past the agreed ${formatContrast(threshold, criterion)}`;
  return estimate < 0.995 ? ", but that could be chance" : ", and it must fall";
}

/** One sentence that a manager can repeat. */
export function criterionSentence(criterion: Criterion): string {
  const { name, interval, whyUnknown } = criterion;
  const { label } = CRITERION_TERMS[name];
  if (!interval) return `${label} is unknown: ${whyUnknown}.`;
  const { estimate } = interval;
  return `${label} ${movementOf(criterion, estimate)}${consequenceOf(criterion, estimate)}.`;
}
