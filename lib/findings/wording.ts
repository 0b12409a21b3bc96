import { countOf, formatCount, formatTokens, formatUsd } from "@/lib/format/numbers";
import { type CallRange, formatRanges } from "@/lib/runs/address";
import type { FindingKind, Place } from "./finding";
import { FINDING_TERMS } from "./terms";

export const OVERLAP_NOTE =
  "Findings are estimates and their kinds overlap, so do not add them up.";

export interface Amount {
  usd: number | null;
  inputEquivalents: number;
}

/** Dollars where there is a price. */
export function amountText({ usd, inputEquivalents }: Amount): string {
  return usd === null ? `${formatTokens(inputEquivalents)} input-equivalents` : formatUsd(usd);
}

export function findingsLead(kinds: readonly (Amount & { kind: FindingKind; runs: number })[]) {
  const [first] = kinds;
  if (!first) return "No findings in the runs that match.";
  const label = FINDING_TERMS[first.kind].label.toLowerCase();
  return `The largest finding is “${label}”: ${amountText(first)} in ${countOf(first.runs, "run")}.`;
}

/** `call 7`, `calls 7-12` */
function callsText(range: CallRange): string {
  return `${range.firstCall === range.lastCall ? "call" : "calls"} ${formatRanges([range])}`;
}

export function placeText(place: Place): string {
  return `${place.worker ?? place.role}, ${callsText(place)}${place.note ? ` (${place.note})` : ""}`;
}

/** The first few places, and how many more there are. */
export function placesText(finding: { places: Place[]; count: number }, most: number): string {
  const shown = finding.places.slice(0, most).map(placeText);
  const more = finding.count - shown.length;
  return [...shown, ...(more > 0 ? [`${formatCount(more)} more`] : [])].join("; ");
}
