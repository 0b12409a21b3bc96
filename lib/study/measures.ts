import { PALETTE } from "@/lib/format/colours";
import { ROLE_TERMS, type Term } from "@/lib/format/labels";
import { countOf, formatCount, formatTokens } from "@/lib/format/numbers";
import type { ColumnFormat } from "@/lib/format/table";
import { ROLES } from "@/lib/ledger/vocabulary";
import type { ControllerPoint, Study } from "./study";

export interface StudyMeasure extends Term {
  key: Exclude<keyof Study, "roles" | "points">;
  format: ColumnFormat;
}

const measure = (
  key: StudyMeasure["key"],
  format: ColumnFormat,
  label: string,
  explanation: string,
): StudyMeasure => ({ key, format, label, explanation });

/** Declared once for the page, the terminal, the export and each arm of a comparison. */
export const STUDY_MEASURES: readonly StudyMeasure[] = [
  measure(
    "controllers",
    "count",
    "Controllers",
    "Main threads that dispatched an implementer or a remediator.",
  ),
  measure(
    "neverCompactedShare",
    "percent",
    "Never compacted",
    "Controllers that carried their whole history to the end.",
  ),
  measure(
    "medianPeakContext",
    "tokens",
    "Peak context",
    "The largest window of the median controller, in tokens.",
  ),
  measure(
    "dispatchesPerRun",
    "decimal",
    "Workers per run",
    "Dispatches by a controller, on average.",
  ),
  measure("briefs", "count", "Briefs", "One is written for each dispatch."),
  measure("medianBriefTokens", "tokens", "Median brief", "The tokens of a dispatch's arguments."),
  measure(
    "longestBriefTokens",
    "tokens",
    "Longest brief",
    "The tokens of the largest dispatch's arguments.",
  ),
  measure(
    "reviewersPerImplementer",
    "decimal",
    "Reviewers per implementer",
    "Reviewers dispatched, over implementers dispatched.",
  ),
  measure(
    "demandingReviewShare",
    "percent",
    "Reviews that demanded changes",
    "Reviews that a remediator followed in the same increment.",
  ),
  measure(
    "demandingRoundShare",
    "percent",
    "Rounds that demanded changes",
    "Rounds of review that a remediator followed.",
  ),
  measure(
    "roundsPerIncrement",
    "decimal",
    "Rounds per increment",
    "Rounds of review, in the increments that had any.",
  ),
  measure(
    "inputPerOutput",
    "decimal",
    "Input per output token",
    "Tokens read for each token written, in all calls whose output was logged.",
  ),
];

export function studyLead(study: Study): string {
  if (study.controllers === 0) {
    return `None of ${countOf(study.runs, "run")} has a controller: no main thread dispatched an implementer or a remediator.`;
  }
  return `${formatCount(Math.round((study.neverCompactedShare ?? 0) * study.controllers))} of ${countOf(study.controllers, "controller")} never compacted, and the median one grew to ${formatTokens(study.medianPeakContext)} tokens.`;
}

/** The two kinds of point in a chart of context against run length. */
export const COMPACTION_SERIES = [
  {
    label: "Never compacted",
    colour: PALETTE.indigo,
    holds: (point: ControllerPoint) => point.compactions === 0,
  },
  {
    label: "Compacted",
    colour: PALETTE.orange,
    holds: (point: ControllerPoint) => point.compactions > 0,
  },
];

export interface StudyRow {
  label: string;
  format: ColumnFormat;
  /** One for each study. */
  values: (number | null)[];
}

/** Several studies side by side: every measure, then each role's opening and closing context. */
export function studyRows(studies: readonly Study[]): StudyRow[] {
  const roles = ROLES.filter((role) =>
    studies.some((study) => study.roles.some((row) => row.role === role)),
  );
  const contexts = roles.flatMap((role) =>
    (["opening", "closing"] as const).map((end) => ({
      label: `${ROLE_TERMS[role].label}: ${end} context`,
      format: "tokens" as const,
      values: studies.map(
        (study) => study.roles.find((row) => row.role === role)?.[`${end}Context`] ?? null,
      ),
    })),
  );
  return [
    ...STUDY_MEASURES.map(({ key, label, format }) => ({
      label,
      format,
      values: studies.map((study) => study[key]),
    })),
    ...contexts,
  ];
}
