import { fieldOf } from "@/components/changes/assumption-field";
import type { SettingKind } from "@/components/ui/setting-text";
import { ASSUMPTIONS } from "@/lib/pilot/assumptions";

/** One of a pilot's terms, as a form shows it. */
export interface TermField {
  /** Dotted. */
  key: string;
  label: string;
  kind: SettingKind | "day";
  hint?: string;
  optional?: boolean;
  /** What having no value means. */
  whenEmpty?: string;
}

const day = (key: string, label: string): TermField => ({ key, label, kind: "day" });
const number = (key: string, label: string, hint?: string): TermField => ({
  key,
  label,
  hint,
  kind: "number",
});

export const PATH_FIELDS: TermField[] = [
  {
    key: "paths",
    label: "Paths of the service",
    kind: "list",
    hint: "Separated by commas. Empty means the whole repo.",
    whenEmpty: "the whole repo",
    optional: true,
  },
  {
    key: "frozenPaths",
    label: "Frozen paths",
    kind: "list",
    hint: "What the trial must not touch, such as src/ledger.",
    whenEmpty: "none",
    optional: true,
  },
];

export const BASELINE_FIELDS = [
  day("baseline.from", "Baseline from"),
  day("baseline.to", "Baseline to"),
];
export const TRIAL_FIELDS = [day("trial.from", "Trial from"), day("trial.to", "Trial to")];

export const TYPED_FIELDS = (
  [
    number("cycleHours", "Median cycle time (hours)"),
    number("pickupHours", "Median pickup (hours)"),
    number("reviewMinutes", "Median review minutes"),
    { key: "firstPassRejection", label: "First-pass rejection (%)", kind: "percent" },
    number("reworkRounds", "Rework rounds per change"),
    { key: "failureRate", label: "Failure rate (%)", kind: "percent" },
    number("costPerAccepted", "Cost per accepted change ($)"),
  ] satisfies TermField[]
).map((field) => ({ ...field, key: `baselineFigures.${field.key}`, optional: true }));

export const LIMIT_FIELDS = [
  number("limits.maxLines", "Most lines in a change"),
  number("limits.wipPerReviewer", "Most queued per reviewer"),
];

export const CRITERIA_FIELDS = [
  number("criteria.maxQueueAgeRatio", "Queue age (× baseline)", "The most it may be."),
  number("criteria.maxCostPerLineRatio", "Cost per line (× baseline)", "The most it may be."),
  number("criteria.maxFailurePoints", "Failure rate (points)", "The most it may rise."),
  number("criteria.maxUnreviewedPoints", "Merged unreviewed (points)", "The most it may rise."),
  number("criteria.horizonDays", "Horizon (days)", "Durations are capped here."),
  number("criteria.failureWindowDays", "Failure window (days)", "A revert this soon counts."),
];

export const COST_FIELDS: TermField[] = ASSUMPTIONS.map(fieldOf);

/** What a pilot's terms hold, besides its name and repo. */
export function fieldsOf({ isTyped }: { isTyped: boolean }): TermField[] {
  return [
    ...PATH_FIELDS,
    ...(isTyped ? TYPED_FIELDS : BASELINE_FIELDS),
    ...TRIAL_FIELDS,
    ...LIMIT_FIELDS,
    ...CRITERIA_FIELDS,
    ...COST_FIELDS,
  ];
}
