import type { ChangeFacts } from "@/lib/changes/facts";
import { indicatorsOf } from "@/lib/changes/indicators";
import { calendarOf } from "@/lib/flow/calendar";
import type { Subject } from "@/lib/flow/evidence";
import { isOverWip } from "@/lib/flow/gate";
import { historyOf } from "@/lib/flow/history";
import { mentionOf } from "@/lib/flow/queue";
import { DAY } from "@/lib/time/zone";
import { countsOf, figuresOf } from "./figures";
import type { Judgement } from "./judge";
import { boundsOf, type Period, weeksOf } from "./period";
import { sampleOf, toucherOf } from "./sample";
import type { PilotTerms } from "./terms";

const MOST_BREACHES_LISTED = 500;

function leadingIndicators(changes: readonly ChangeFacts[]) {
  const { guardrails, containment, rediscovery } = indicatorsOf(changes);
  return {
    guardrails: guardrails.share,
    containment: containment.share,
    rediscovery: rediscovery.ratio,
  };
}

/** The days that ended with more changes queued than the reviewers' combined ceiling. */
function daysOverWip(terms: PilotTerms, { changes }: Judgement, { at, rules }: Subject): string[] {
  const { baseline, trial, timeZone, limits } = terms;
  const until = Math.min(at, boundsOf(trial, timeZone).end - 1);
  const ends = calendarOf(timeZone).dayEnds((baseline ?? trial).from, until);
  const { wipPerReviewer } = limits;
  const history = historyOf(changes, { ...rules, wipPerReviewer, limitsApplyTo: "all" });
  const isOver = history.readingsAt(ends.map((end) => end.at)).map(isOverWip);
  return ends.filter((_, index) => isOver[index]).map(({ day }) => day);
}

/** Each week that has begun, and the trial's breaches of its ceilings. */
export function trackingOf(terms: PilotTerms, judgement: Judgement, subject: Subject) {
  const { samples, yardstick } = judgement;
  const { timeZone, limits, criteria } = terms;
  const overWip = daysOverWip(terms, judgement, subject);
  const isTooLong = (facts: ChangeFacts) => (facts.lines ?? 0) > limits.maxLines;
  const touchesFrozen = toucherOf(terms.frozenPaths);
  const breachesIn = (changes: ChangeFacts[], { from, to }: Period) => {
    const isBlind = (has: (facts: ChangeFacts) => unknown) =>
      changes.length > 0 && !changes.some(has);
    const lacksFiles = terms.frozenPaths.length > 0 && isBlind((facts) => facts.change.files);
    return {
      tooLong: isBlind((facts) => facts.lines !== undefined)
        ? null
        : changes.filter(isTooLong).length,
      frozen: lacksFiles ? null : changes.filter(touchesFrozen).length,
      daysOverWip: isBlind((facts) => facts.reviewsKnown)
        ? null
        : overWip.filter((day) => day >= from && day <= to).length,
    };
  };
  const settling = Math.max(yardstick.horizon, criteria.failureWindowDays * DAY);

  const weeks = (["baseline", "trial"] as const).flatMap((period) => {
    const all = terms[period] ? weeksOf(terms[period]) : [];
    const begun = all.filter((week) => boundsOf(week, timeZone).start <= subject.at);
    return begun.map((week, index) => {
      const sample = sampleOf(samples[period].changes, week, timeZone);
      return {
        period,
        number: index + 1,
        ...week,
        ...countsOf(sample),
        /** Until then its slow changes and its failures are still to come. */
        isSettled: boundsOf(week, timeZone).end + settling <= subject.at,
        figures: figuresOf(sample, yardstick),
        breaches: breachesIn(sample.changes, week),
        indicators: leadingIndicators(sample.changes),
      };
    });
  });

  const breaching = samples.trial.changes
    .filter((facts) => isTooLong(facts) || touchesFrozen(facts))
    .slice(-MOST_BREACHES_LISTED)
    .reverse();
  return {
    weeks,
    indicators: {
      baseline: leadingIndicators(samples.baseline.changes),
      trial: leadingIndicators(samples.trial.changes),
    },
    breaches: {
      ...breachesIn(samples.trial.changes, terms.trial),
      changes: breaching.map((facts) => ({
        ...mentionOf(facts),
        tooLong: isTooLong(facts),
        frozen: touchesFrozen(facts),
      })),
    },
  };
}
