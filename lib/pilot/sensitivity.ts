import { costSettings } from "@/lib/changes/settings";
import { replaceAt } from "@/lib/settings/tree";
import { ASSUMPTIONS, type Assumption, assumedValue } from "./assumptions";
import type { Judgement } from "./judge";
import { criteriaOf, verdictOf } from "./rule";
import type { Criteria } from "./terms";

const COSTS = ["cost", "directCost", "costPerLine"] as const;

function rejudged(judgement: Judgement, agreed: Criteria, assumption: Assumption, value: number) {
  const { samples, yardstick, criteria, divergence } = judgement;
  const possible = assumption.format === "percent" ? Math.min(1, value) : value;
  const cost = costSettings.parse(replaceAt(yardstick.cost, assumption.key.split("."), possible));
  const costs = criteriaOf(samples, { ...yardstick, cost }, agreed, COSTS);
  const others = criteria.filter(({ name }) => !costs.some((each) => each.name === name));
  return {
    verdict: verdictOf(samples, [...costs, ...others], divergence.alarm),
    costRatio: costs[0]?.interval?.estimate ?? null,
  };
}

/** The verdict with each assumption halved and doubled in turn. */
export function sensitivityOf(judgement: Judgement, agreed: Criteria) {
  const { cost, countsAuthoring } = judgement.yardstick;
  return ASSUMPTIONS.flatMap((assumption) => {
    const value = assumedValue(cost, assumption);
    if (!value || (assumption.key.startsWith("authorMinutes") && !countsAuthoring)) return [];
    const halved = rejudged(judgement, agreed, assumption, value / 2);
    const doubled = rejudged(judgement, agreed, assumption, value * 2);
    const survives = [halved, doubled].every(({ verdict }) => verdict === judgement.verdict);
    return [{ ...assumption, value, halved, doubled, survives }];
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
