import { ratioOf } from "@/lib/changes/indicators";
import { isAgentOrigin } from "@/lib/changes/origin";
import { sumBy } from "@/lib/collections/groups";
import type { Subject } from "@/lib/flow/evidence";
import { DAY } from "@/lib/time/zone";
import { amendmentsOf } from "./amendments";
import { explanationOf } from "./explain";
import { countsOf, figuresOf, typedFigures } from "./figures";
import { type Judgement, judge } from "./judge";
import { boundsOf } from "./period";
import { moreChangesNeeded } from "./power";
import { countUnplaced, meetsFloor, type Sample } from "./sample";
import { breakEvenMinutes, sensitivityOf } from "./sensitivity";
import { type Pilot, type PilotTerms, termsOf } from "./terms";
import { trackingOf } from "./tracking";

function linkedSpendOf({ changes }: Sample) {
  const byAgents = changes.filter((facts) => isAgentOrigin(facts.origin));
  const linked = byAgents.filter((facts) => facts.spend).length;
  return {
    agentChanges: byAgents.length,
    linked,
    share: ratioOf(linked, byAgents.length),
    unpricedCalls: changes.reduce((sum, facts) => sum + (facts.spend?.unpricedCalls ?? 0), 0),
  };
}

function beginsLate({ baseline, timeZone }: PilotTerms, { changes }: Subject): boolean {
  if (!baseline || changes.length === 0) return false;
  const firstWeekEnd = boundsOf(baseline, timeZone).start + 7 * DAY;
  return changes.every((facts) => facts.createdAt >= firstWeekEnd);
}

/** What a list of pilots shows. */
export function headlineOf(pilot: Pilot, judgement: Judgement) {
  const terms = termsOf(pilot);
  return {
    name: terms.name,
    repo: terms.repo,
    verdict: judgement.verdict,
    comparisonOnly: !terms.baseline,
    ...explanationOf(terms, judgement),
    decisionDay: judgement.decisionDay,
  };
}

export function statusOf(pilot: Pilot, subject: Subject) {
  const terms = termsOf(pilot);
  const judgement = judge(terms, subject);
  const { verdict, samples, yardstick, criteria } = judgement;
  const isJudged = verdict !== "collecting" && [samples.baseline, samples.trial].every(meetsFloor);
  const isUnsettled = verdict === "inconclusive" && terms.baseline !== undefined;
  const { baselineFigures } = terms;
  const [created] = pilot;
  return {
    ...headlineOf(pilot, judgement),
    asOf: new Date(subject.at).toISOString(),
    horizonDays: yardstick.horizon / DAY,
    /** The decision date has come and both periods are large enough, so the criteria count. */
    isJudged,
    criteria,
    /** At the trial's end, or until then, now. */
    divergence: judgement.divergence,
    moreChanges: isUnsettled ? moreChangesNeeded(samples, criteria) : null,
    baseline: {
      ...countsOf(samples.baseline),
      figures: baselineFigures
        ? typedFigures(baselineFigures)
        : figuresOf(samples.baseline, yardstick),
    },
    trial: { ...countsOf(samples.trial), figures: figuresOf(samples.trial, yardstick) },
    sensitivity: isJudged ? sensitivityOf(judgement, terms.criteria) : [],
    linkedSpend: linkedSpendOf(samples.trial),
    excludesAuthoring: !yardstick.countsAuthoring,
    breakEvenMinutes: breakEvenMinutes(judgement),
    revertsOnly: !subject.changes.some(({ change }) => change.incidents?.length),
    /** The baseline began over a week before the first known change, so the import may be cut. */
    beginsLate: beginsLate(terms, subject),
    unplaced: sumBy([terms.baseline, terms.trial], (days) =>
      days ? countUnplaced(subject.changes, terms.paths, days, terms.timeZone) : 0,
    ),
    ...trackingOf(terms, judgement, subject),
    terms,
    createdAt: new Date(created.at).toISOString(),
    /** The terms were set with part of the trial already in view. */
    isRetrospective: created.at > boundsOf(created.terms.trial, terms.timeZone).start + DAY,
    amendments: amendmentsOf(pilot),
  };
}

export type Status = ReturnType<typeof statusOf>;
