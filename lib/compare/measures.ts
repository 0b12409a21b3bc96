import type { Term } from "@/lib/format/labels";
import type { ColumnFormat } from "@/lib/format/table";
import { scoreOf } from "./tag";
import type { Trial } from "./trial";

export interface MeasureTerm extends Term {
  key: string;
  format: ColumnFormat;
  /**
   * `ratio` measures vary by a factor, so they have geometric means and relative differences.
   * `count` measures have plain ones, and a `rate` is a share of the runs.
   */
  scale: "ratio" | "count" | "rate";
}

export interface Measure extends MeasureTerm {
  of(trial: Trial): number | null;
}

/** A logarithm needs an amount above zero. */
export function positive(amount: number | null, per = 1): number | null {
  return amount !== null && amount > 0 && per > 0 ? amount / per : null;
}

const MEASURES: readonly Measure[] = [
  {
    key: "inputEquivalents",
    label: "Input-equivalents",
    explanation: "A run's tokens, weighted by what their class costs.",
    format: "tokens",
    scale: "ratio",
    of: (trial) => positive(trial.inputEquivalents),
  },
  {
    key: "perIncrement",
    label: "Input-equivalents per increment",
    explanation: "Evens out plans of different lengths. Only runs with a controller count.",
    format: "tokens",
    scale: "ratio",
    of: (trial) => positive(trial.inputEquivalents, trial.increments),
  },
  {
    key: "perCall",
    label: "Input-equivalents per call",
    explanation: "Evens out runs of different lengths, but hides a setup that needs more calls.",
    format: "tokens",
    scale: "ratio",
    of: (trial) => positive(trial.inputEquivalents, trial.calls),
  },
  {
    key: "usd",
    label: "Cost",
    explanation: "A run at API prices. Runs with an unpriced call are left out.",
    format: "usd",
    scale: "ratio",
    of: (trial) => positive(trial.usd),
  },
  {
    key: "nonCachedTokens",
    label: "Non-cached tokens",
    explanation: "All of a run's tokens but its cache reads.",
    format: "tokens",
    scale: "ratio",
    of: (trial) => positive(trial.nonCachedTokens),
  },
  {
    key: "controllerContext",
    label: "Controller's median context",
    explanation: "The window of the controller's middle call, or of a solo main thread's.",
    format: "tokens",
    scale: "ratio",
    of: (trial) => positive(trial.mainContext),
  },
  {
    key: "activeMs",
    label: "Active time",
    explanation: "A pause of over five minutes is left out, unless a tool was running.",
    format: "duration",
    scale: "ratio",
    of: (trial) => positive(trial.activeMs),
  },
  {
    key: "compactions",
    label: "Compactions",
    explanation: "In all of a run's threads, on average.",
    format: "decimal",
    scale: "count",
    of: (trial) => trial.compactions,
  },
  {
    key: "passRate",
    label: "Pass rate",
    explanation: "Among the runs that have an outcome, with a 95% Wilson interval.",
    format: "percent",
    scale: "rate",
    of: (trial) => (trial.passed === null ? null : Number(trial.passed)),
  },
];

/** The fixed measures and one for each score, where any of the trials has a value. */
export function measuresOf(trials: readonly Trial[]): Measure[] {
  const names = new Set(trials.flatMap(({ scores }) => Object.keys(scores)));
  const scores = [...names].sort().map(
    (name): Measure => ({
      key: `score:${name}`,
      label: `Score: ${name}`,
      explanation: "The mean of the score that the runs were tagged with.",
      format: "decimal",
      scale: "count",
      of: (trial) => scoreOf(trial, name),
    }),
  );
  return [...MEASURES, ...scores].filter(({ of }) => trials.some((trial) => of(trial) !== null));
}
