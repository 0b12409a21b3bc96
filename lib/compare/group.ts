import { mean, sum } from "simple-statistics";
import type { Interval } from "@/lib/stats/interval";
import { newcombe, wilson } from "@/lib/stats/proportions";
import { blocksOf, type Difference, differenceOf, relativeDifferenceOf } from "./difference";
import { type Measure, type MeasureTerm, measuresOf } from "./measures";
import type { Trial } from "./trial";

export interface ArmValue {
  arm: string;
  /** The runs that have this measure. */
  runs: number;
  value: number | null;
  /** Around a rate. */
  interval: Interval | null;
  /** Null for the baseline, and where the two have no task in common. */
  difference: Difference | null;
}

export interface MeasureRow extends MeasureTerm {
  arms: ArmValue[];
}

/** The arms side by side. A null task or phase is all of them. */
export interface Group {
  task: string | null;
  phase: string | null;
  rows: MeasureRow[];
}

/** The first arm is the baseline. */
export function rowsOf(arms: readonly string[], trials: readonly Trial[]): MeasureRow[] {
  const byArm = arms.map((arm) => ({ arm, own: trials.filter((trial) => trial.arm === arm) }));
  const baseline = byArm[0]?.own ?? [];
  return measuresOf(trials).map((measure) => {
    const { of, ...term } = measure;
    const values = byArm.map(({ arm, own }, index): ArmValue => {
      const known = own.flatMap((trial) => of(trial) ?? []);
      return {
        arm,
        runs: known.length,
        value: typical(known, measure),
        interval: measure.scale === "rate" ? wilson(proportionOf(known)) : null,
        difference: index === 0 ? null : difference(baseline, own, measure),
      };
    });
    return { ...term, arms: values };
  });
}

function typical(values: number[], { scale }: Measure): number | null {
  if (values.length === 0) return null;
  return scale === "ratio" ? Math.exp(mean(values.map(Math.log))) : mean(values);
}

function proportionOf(outcomes: number[]) {
  return { hits: sum(outcomes), total: outcomes.length };
}

function difference(before: Trial[], after: Trial[], { of, scale }: Measure): Difference | null {
  const blocks = blocksOf(before, after, of);
  if (scale === "ratio") return relativeDifferenceOf(blocks);
  if (scale === "count") return differenceOf(blocks);
  const shared = blocks.filter((block) => block.before.length > 0 && block.after.length > 0);
  const interval = newcombe(
    proportionOf(shared.flatMap((block) => block.before)),
    proportionOf(shared.flatMap((block) => block.after)),
  );
  return interval && { ...interval, detectable: null };
}
