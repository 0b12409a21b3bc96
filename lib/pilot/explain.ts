import { WINDOW_DAYS } from "@/lib/flow/divergence";
import { formatDay } from "@/lib/format/dates";
import { countOf, formatCount } from "@/lib/format/numbers";
import type { Judgement } from "./judge";
import { moreChangesNeeded, WORTHWHILE_GAIN } from "./power";
import type { Criterion } from "./rule";
import { LEAST_CHANGES, LEAST_DAYS, meetsFloor } from "./sample";
import type { PilotTerms } from "./terms";
import { criterionSentence } from "./wording";

function floorSentences({ samples }: Judgement): string[] {
  return (["baseline", "trial"] as const)
    .filter((period) => !meetsFloor(samples[period]))
    .map((period) => {
      const { changes, days } = samples[period];
      return `The ${period} has ${countOf(changes.length, "change")} on ${countOf(days.length, "day")}; a verdict needs ${LEAST_CHANGES} on ${LEAST_DAYS}.`;
    });
}

function remedyOf({ samples, criteria }: Judgement): string {
  const { baseline, trial } = moreChangesNeeded(samples, criteria);
  if (baseline + trial > 0) {
    const more = [
      baseline > 0 && `${formatCount(baseline)} in the baseline`,
      trial > 0 && `${formatCount(trial)} in the trial`,
    ];
    return `More changes could settle it: about ${more.filter(Boolean).join(" and ")}.`;
  }
  if (criteria.some(({ outcome }) => outcome === "unknown")) {
    return "More changes will not settle it: import the missing data.";
  }
  const isUnproven = ({ expand, outcome }: Criterion) =>
    expand === "proven-below" && outcome === "unmet";
  return criteria.some(isUnproven)
    ? `More changes are unlikely to help: there were enough to show a gain of ${WORTHWHILE_GAIN * 100}%.`
    : "More of the same will not settle it: the gains are shown, but an agreed limit is missed.";
}

/** The verdict in one sentence, and the findings that lead to it. */
export function explanationOf(terms: PilotTerms, judgement: Judgement) {
  const { verdict, criteria, divergence, decisionDay } = judgement;
  const sentences = (keep: (criterion: Criterion) => boolean) =>
    criteria.filter(keep).map(criterionSentence);
  if (!terms.baseline) {
    return { summary: "A typed baseline gives a comparison and no verdict.", reasons: [] };
  }
  switch (verdict) {
    case "collecting":
      return {
        summary: `The verdict is due on ${formatDay(decisionDay)}, once the trial's last changes have had time to merge or fail.`,
        reasons: [],
      };
    case "expand":
      return {
        summary: "Changes got quicker and cheaper, and every agreed criterion was met.",
        reasons: sentences(({ expand }) => expand === "proven-below"),
      };
    case "stop": {
      const harms = sentences(({ outcome }) => outcome === "harm");
      const flood = `Review was falling behind at the trial's end: ${countOf(divergence.arrivals, "change")} arrived in ${WINDOW_DAYS} days and ${formatCount(divergence.departures)} left.`;
      return {
        summary:
          harms.length > 0
            ? "The trial was clearly worse than the baseline."
            : "The trial flooded review.",
        reasons: [...harms, ...(divergence.alarm ? [flood] : [])],
      };
    }
    case "inconclusive": {
      const short = floorSentences(judgement);
      const missing = short.length > 0 ? short : sentences(({ outcome }) => outcome !== "met");
      return {
        summary: "The evidence supports neither expanding nor stopping.",
        reasons: [...missing, remedyOf(judgement)],
      };
    }
  }
}
