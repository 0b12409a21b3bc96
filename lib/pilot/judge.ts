import { authorMinutesOf } from "@/lib/changes/effort";
import type { ChangeFacts } from "@/lib/changes/facts";
import { cycleTimeOf } from "@/lib/changes/timeline";
import { divergenceAt, trafficOf } from "@/lib/flow/divergence";
import type { Subject } from "@/lib/flow/evidence";
import { median } from "@/lib/stats/quantiles";
import { addDays, DAY, startOfDay } from "@/lib/time/zone";
import type { Yardstick } from "./measures";
import { boundsOf } from "./period";
import { criteriaOf, type Verdict, verdictOf } from "./rule";
import { inService, type Sample, type Samples, sampleOf } from "./sample";
import { LONGEST_HORIZON_DAYS, type PilotTerms } from "./terms";

const NO_SAMPLE: Sample = { changes: [], days: [] };

function horizonOf(baseline: readonly ChangeFacts[], leastDays: number): number {
  const usual = median(baseline.map(cycleTimeOf).filter((time) => time !== undefined)) ?? 0;
  return Math.min(LONGEST_HORIZON_DAYS * DAY, Math.max(leastDays * DAY, usual));
}

export function yardstickOf(
  { baseline, trial = NO_SAMPLE }: { baseline: Sample; trial?: Sample },
  { cost, criteria }: Pick<PilotTerms, "cost" | "criteria">,
  at: number,
): Yardstick {
  const changes = baseline.changes.concat(trial.changes);
  return {
    at,
    horizon: horizonOf(baseline.changes, criteria.horizonDays),
    cost,
    countsAuthoring:
      changes.length > 0 && changes.every((facts) => authorMinutesOf(facts, cost) !== undefined),
  };
}

/** Applies the rule to a pilot. */
export function judge(terms: PilotTerms, { changes: all, at, rules }: Subject) {
  const { timeZone, criteria: agreed } = terms;
  const changes = inService(all, terms.paths);
  const samples: Samples = {
    baseline: terms.baseline ? sampleOf(changes, terms.baseline, timeZone) : NO_SAMPLE,
    trial: sampleOf(changes, terms.trial, timeZone),
  };
  const yardstick = yardstickOf(samples, terms, at);
  const criteria = terms.baseline ? criteriaOf(samples, yardstick, agreed) : [];

  const trialEnd = boundsOf(terms.trial, timeZone).end;
  const traffic = trafficOf(changes, rules, all);
  const divergence = divergenceAt(traffic, Math.min(at, trialEnd - 1));
  const waitDays = Math.ceil(Math.max(yardstick.horizon / DAY, agreed.failureWindowDays));
  const decisionDay = addDays(terms.trial.to, 1 + waitDays);
  const isDue = at >= startOfDay(decisionDay, timeZone);
  const verdict: Verdict = isDue ? verdictOf(samples, criteria, divergence.alarm) : "collecting";
  return { verdict, decisionDay, criteria, divergence, changes, samples, yardstick };
}

export type Judgement = ReturnType<typeof judge>;
