import type { ArmTrials } from "./confounds";
import { blocksOf, type Difference, relativeDifferenceOf } from "./difference";
import type { Divisor } from "./divisors";
import { positive } from "./measures";
import type { Trial } from "./trial";

export type LeverVerdict = "came" | "partly" | "did-not-come" | "unclear" | "none-projected";

/** The baseline replayed with the levers, held against what an arm really cost. */
export interface LeverCheck {
  arm: string;
  unit: "usd" | "inputEquivalents";
  /** As shares of the baseline: -0.2 is a fifth less. */
  projected: number | null;
  observed: Difference | null;
  verdict: LeverVerdict;
}

/** A projection this close to an interval counts as met: the replay is no more exact. */
const SLACK = 0.01;

export function checkLevers(baseline: ArmTrials, arm: ArmTrials, per: Divisor): LeverCheck {
  const priced = [...baseline.trials, ...arm.trials].every(({ usd }) => usd !== null);
  const unit = priced ? "usd" : "inputEquivalents";
  const sizeOf = (trial: Trial) =>
    ({ run: 1, increment: trial.increments, call: trial.calls })[per];
  const costOf = (trial: Trial) => positive(trial[unit], sizeOf(trial));
  const replayed = baseline.trials.map((trial) => ({ ...trial, ...trial.projected }));
  const tasks = new Set(arm.trials.map(({ task }) => task));
  const tried = (trials: Trial[]) => trials.filter(({ task }) => tasks.has(task));
  const projected =
    relativeDifferenceOf(blocksOf(tried(baseline.trials), tried(replayed), costOf))?.estimate ??
    null;
  const observed = relativeDifferenceOf(blocksOf(baseline.trials, arm.trials, costOf));
  return { arm: arm.name, unit, projected, observed, verdict: verdictOf(projected, observed) };
}

function verdictOf(projected: number | null, observed: Difference | null): LeverVerdict {
  if (projected !== null && projected > -1e-9) return "none-projected";
  const { low = null, high = null } = observed ?? {};
  if (projected === null || low === null || high === null) return "unclear";
  const withinReach = low <= projected + SLACK;
  if (high < 0) return withinReach ? "came" : "partly";
  return withinReach ? "unclear" : "did-not-come";
}
