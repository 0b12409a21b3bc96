import { reviewMinutesOf } from "@/lib/changes/effort";
import type { ChangeFacts } from "@/lib/changes/facts";
import { ratioOf } from "@/lib/changes/indicators";
import { cycleTimeOf, pickupOf } from "@/lib/changes/timeline";
import { median } from "@/lib/stats/quantiles";
import { HOUR } from "@/lib/time/zone";
import { measured } from "./measured";
import { MEASURES, type MeasureName, type Yardstick } from "./measures";
import type { Sample } from "./sample";
import type { PilotTerms } from "./terms";

function medianOf(changes: ChangeFacts[], read: (facts: ChangeFacts) => number | undefined) {
  return median(changes.map(read).filter((value) => value !== undefined));
}

export function countsOf({ changes, days }: Sample) {
  const inState = (state: string) => changes.filter((facts) => facts.state === state).length;
  return {
    changes: changes.length,
    days: days.length,
    accepted: inState("merged"),
    open: inState("open"),
  };
}

/** The figures that describe a period or a week, with no allowance for chance. */
export function figuresOf(sample: Sample, yardstick: Yardstick) {
  const { changes } = sample;
  const figure = (name: MeasureName) => measured(sample, MEASURES[name], yardstick).figure;
  const reviewed = changes.filter(
    (facts) => facts.reviews.length > 0 || facts.change.reviewMinutes,
  );
  const withRounds = reviewed.filter((facts) => facts.reviewsKnown);
  const rejected = withRounds.filter((facts) => facts.reworkRounds > 0);
  const linked = changes.filter((facts) => facts.spend);
  const linkedUsd = linked.reduce((sum, facts) => sum + (facts.spend?.usd ?? 0), 0);
  return {
    cycleTime: figure("cycleTime"),
    queueAge: figure("queueAge"),
    medianCycleTime: medianOf(changes, cycleTimeOf),
    pickup: medianOf(changes, pickupOf),
    reviewMinutes: medianOf(reviewed, (facts) => reviewMinutesOf(facts, yardstick.cost)),
    firstPassRejection: ratioOf(rejected.length, withRounds.length),
    rework: figure("rework"),
    failureRate: figure("failureRate"),
    unreviewed: figure("unreviewed"),
    lines: medianOf(changes, (facts) => facts.lines),
    cost: figure("cost"),
    tokenUsd: linked.length > 0 ? ratioOf(linkedUsd, countsOf(sample).accepted) : null,
  };
}

export type Figures = ReturnType<typeof figuresOf>;
export type FigureName = keyof Figures;

export function typedFigures(typed: NonNullable<PilotTerms["baselineFigures"]>): Figures {
  const inHours = (hours?: number) => (hours === undefined ? null : hours * HOUR);
  return {
    cycleTime: null,
    queueAge: null,
    medianCycleTime: inHours(typed.cycleHours),
    pickup: inHours(typed.pickupHours),
    reviewMinutes: typed.reviewMinutes ?? null,
    firstPassRejection: typed.firstPassRejection ?? null,
    rework: typed.reworkRounds ?? null,
    failureRate: typed.failureRate ?? null,
    unreviewed: null,
    lines: null,
    cost: typed.costPerAccepted ?? null,
    tokenUsd: null,
  };
}
