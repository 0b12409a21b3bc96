import type { Term } from "@/lib/format/labels";
import type { ColumnFormat } from "@/lib/format/table";
import type { Basis } from "@/lib/ledger/vocabulary";
import type { FigureName } from "./figures";
import type { MeasureName } from "./measures";
import type { Outcome, Verdict } from "./rule";

/** Ratios are cut here, since a rise from nothing is unbounded and JSON cannot hold that. */
export const LARGEST_RATIO = 100;

export interface FigureTerm extends Term {
  format: ColumnFormat;
  basis: Basis;
}

function term(label: string, format: ColumnFormat, explanation: string, basis: Basis = "measured") {
  return { label, format, explanation, basis };
}

const COST = term(
  "Cost per accepted change",
  "usd",
  "The cost of all the period's changes, abandoned and open ones included, over the number merged.",
  "assumed",
);
const REWORK = term(
  "Rework rounds per merged change",
  "decimal",
  "A round is a human review that does not approve, followed by more work.",
);
const FAILURE_RATE = term(
  "Failure rate",
  "percent",
  "Merged changes that were reverted, or named by an incident, within the failure window.",
);
const UNREVIEWED = term(
  "Merged unreviewed",
  "percent",
  "Merged changes with no review by a human other than their author.",
);

export const CRITERION_TERMS: Record<MeasureName, FigureTerm> = {
  cycleTime: term(
    "Cycle time",
    "duration",
    "The geometric mean from review start to merge, capped at the horizon. An unmerged change takes the horizon.",
  ),
  cost: COST,
  directCost: term(
    "Cost without delay and risk",
    "usd",
    "Tokens and people's minutes per accepted change, so that a gain cannot rest on the two softest assumptions.",
    "assumed",
  ),
  queueAge: term(
    "Queue age",
    "duration",
    "The geometric mean from review start to the first human review, capped at the horizon.",
  ),
  costPerLine: term(
    "Cost per 100 accepted lines",
    "usd",
    "Keeps the same work, cut into smaller changes, from passing for a gain.",
    "assumed",
  ),
  rework: REWORK,
  failureRate: FAILURE_RATE,
  unreviewed: UNREVIEWED,
};

export const FIGURE_TERMS: Record<FigureName, FigureTerm> = {
  cycleTime: CRITERION_TERMS.cycleTime,
  queueAge: CRITERION_TERMS.queueAge,
  medianCycleTime: term(
    "Median cycle time",
    "duration",
    "Review start to merge, of merged changes.",
  ),
  pickup: term("Median pickup", "duration", "Review start to the first human review."),
  reviewMinutes: term(
    "Median review minutes",
    "count",
    "Of reviewed changes: logged, else worked out from their size and rounds.",
    "estimated",
  ),
  firstPassRejection: term(
    "First-pass rejection",
    "percent",
    "Reviewed changes with at least one rework round.",
  ),
  rework: REWORK,
  failureRate: FAILURE_RATE,
  unreviewed: UNREVIEWED,
  lines: term("Median lines", "count", "Lines added plus deleted in a change."),
  cost: COST,
  tokenUsd: term(
    "Tokens per accepted change",
    "usd",
    "Linked agent spend at API prices, over the number merged. Unknown where none is linked.",
  ),
};

export const FIGURE_NAMES = Object.keys(FIGURE_TERMS) as FigureName[];

const VERDICT_LABELS: Record<Verdict, string> = {
  collecting: "Collecting",
  expand: "Expand",
  stop: "Stop",
  inconclusive: "Inconclusive",
};

export function verdictLabel(status: { verdict: Verdict; comparisonOnly?: boolean }): string {
  return status.comparisonOnly ? "No verdict" : VERDICT_LABELS[status.verdict];
}

export const OUTCOME_LABELS: Record<Outcome, string> = {
  met: "Met",
  unmet: "Not met",
  harm: "Worse",
  unknown: "Unknown",
};

export const INDICATOR_TERMS = {
  guardrails: term(
    "Diffs that weakened a check",
    "percent",
    "Diffs that weakened or skipped a test, or altered verification. Known only where a local clone was synced.",
  ),
  containment: term(
    "Outside their scope",
    "percent",
    "Agent changes that reach outside their contract, or else outside one module.",
  ),
  rediscovery: term(
    "Rediscovery ratio",
    "tokens",
    "Tokens spent on searching and exploring, per accepted line of production code.",
    "estimated",
  ),
};

export const INDICATOR_NAMES = Object.keys(INDICATOR_TERMS) as (keyof typeof INDICATOR_TERMS)[];
