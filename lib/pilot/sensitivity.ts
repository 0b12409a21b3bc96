import { costSettings } from "@/lib/changes/settings";
import { replaceAt } from "@/lib/settings/tree";
import { ASSUMPTIONS, type Assumption, assumedValue } from "./assumptions";
import { contrastOf, observedContrastOf } from "./contrast";
import type { Judgement } from "./judge";
import { type Measured, measuredByEach } from "./measured";
import { MEASURES, type Yardstick } from "./measures";
import { type Criterion, criterionOf, verdictOf } from "./rule";
import type { Criteria } from "./terms";

/** The criteria that assumptions move. Only that of `cost` rests on its interval. */
const COSTS = ["cost", "directCost", "costPerLine"] as const;

function withAssumed(yardstick: Yardstick, { key, format }: Assumption, value: number): Yardstick {
  const possible = format === "percent" ? Math.min(1, value) : value;
  const cost = costSettings.parse(replaceAt(yardstick.cost, key.split("."), possible));
  return { ...yardstick, cost };
}

function verdictsBy(yardsticks: Yardstick[], judgement: Judgement, agreed: Criteria) {
  const { samples, criteria, divergence } = judgement;
  const moved = COSTS.map((name) => {
    const measure = MEASURES[name];
    const compare = name === "cost" ? contrastOf : observedContrastOf;
    const afters = measuredByEach(samples.trial, measure, yardsticks);
    return measuredByEach(samples.baseline, measure, yardsticks).map((before, index) =>
      criterionOf(name, compare(before, afters[index] as Measured, measure), agreed),
    );
  });
  const unmoved = criteria.filter(({ name }) => !COSTS.some((cost) => cost === name));
  return yardsticks.map((_, index) => {
    const costs = moved.map((byYardstick) => byYardstick[index] as Criterion);
    return {
      verdict: verdictOf(samples, [...costs, ...unmoved], divergence.alarm),
      costRatio: costs[0]?.interval?.estimate ?? null,
    };
  });
}

/** The verdict with each assumption halved and doubled in turn. */
export function sensitivityOf(judgement: Judgement, agreed: Criteria) {
  const { yardstick } = judgement;
  const inUse = ASSUMPTIONS.flatMap((assumption) => {
    const value = assumedValue(yardstick.cost, assumption);
    const isIdle = assumption.key.startsWith("authorMinutes") && !yardstick.countsAuthoring;
    return value && !isIdle ? { ...assumption, value } : [];
  });
  const verdictsAt = (factor: number) =>
    verdictsBy(
      inUse.map((each) => withAssumed(yardstick, each, each.value * factor)),
      judgement,
      agreed,
    );
  const doubledVerdicts = verdictsAt(2);
  return verdictsAt(0.5).map((halved, index) => {
    const doubled = doubledVerdicts[index] as typeof halved;
    const survives = [halved, doubled].every(({ verdict }) => verdict === judgement.verdict);
    return { ...(inUse[index] as (typeof inUse)[number]), halved, doubled, survives };
  });
}

/**
 * Minutes of authoring that the trial must save per accepted change to cost no more than the
 * baseline. Below zero, it can afford to take that much longer. Null where authoring is counted.
 */
export function breakEvenMinutes({ criteria, yardstick }: Judgement): number | null {
  const { baseline = null, trial = null } = criteria.find(({ name }) => name === "cost") ?? {};
  const { hourlyRate } = yardstick.cost;
  if (yardstick.countsAuthoring || baseline === null || trial === null || !hourlyRate) return null;
  return ((trial - baseline) / hourlyRate) * 60;
}
