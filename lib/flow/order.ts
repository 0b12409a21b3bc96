import { readingMinutes } from "@/lib/changes/effort";
import type { ChangeFacts } from "@/lib/changes/facts";
import { breachesGuardrails } from "@/lib/changes/indicators";
import type { CostSettings } from "@/lib/changes/settings";
import { countOf } from "@/lib/format/numbers";
import type { Rules } from "./settings";
import type { Standing } from "./standing";

export const GROUPS = ["next", "block", "author"] as const;
export type Group = (typeof GROUPS)[number];
export type Process = "fast-path" | "full-review" | "second-reviewer";

export interface Place extends Standing {
  group: Group;
  /** For the next round. Null when its size is unknown. */
  minutes: number | null;
  /** Dollars of delay a day that each minute of review ends. */
  priority: number | null;
  process: Process;
  reason: string;
}

function dangerOf(facts: ChangeFacts, { review }: CostSettings): string | undefined {
  if (breachesGuardrails(facts)) return "weakens a test or a check";
  if (facts.hasContract && facts.reachesOutside) return "reaches outside its contract";
  if (facts.scopeReason?.startsWith("touches")) return facts.scopeReason;
  const readable = (review.maxMinutes / 60) * review.linesPerHour;
  return (facts.lines ?? 0) > readable ? "too long to read in one sitting" : undefined;
}

function adviceOf(facts: ChangeFacts, rules: Rules, cost: CostSettings) {
  const advise = (process: Process, why: string) => {
    const size = facts.lines === undefined ? "Size unknown" : countOf(facts.lines, "line");
    return { process, reason: `${size}, ${why}` };
  };
  const danger = dangerOf(facts, cost);
  if (danger) return advise("second-reviewer", danger);
  if (facts.scopeReason) return advise("full-review", facts.scopeReason);
  if (facts.reworkRounds > 0) return advise("full-review", "contained, but sent back before");
  const isSmall = (facts.lines ?? Infinity) <= rules.fastPathLines;
  return advise(isSmall ? "fast-path" : "full-review", "contained");
}

function groupOf({ age, facts }: Standing): Group {
  if (age === null) return "author";
  return facts.scope === "contained" ? "next" : "block";
}

function nextRoundMinutes({ lines, reviews }: ChangeFacts, cost: CostSettings): number | null {
  if (lines === undefined) return null;
  return readingMinutes(reviews.length > 0 ? lines * cost.review.laterRoundShare : lines, cost);
}

/** Every change has the same cost of delay, so within a group the quickest review comes first. */
export function inReviewOrder(queue: readonly Standing[], rules: Rules, cost: CostSettings) {
  const places = queue.map((standing): Place => {
    const minutes = nextRoundMinutes(standing.facts, cost);
    return {
      ...standing,
      group: groupOf(standing),
      minutes,
      priority: minutes ? cost.delayPerDay / minutes : null,
      ...adviceOf(standing.facts, rules, cost),
    };
  });
  return places.sort(
    (one, other) =>
      GROUPS.indexOf(one.group) - GROUPS.indexOf(other.group) ||
      (one.minutes ?? Number.MAX_VALUE) - (other.minutes ?? Number.MAX_VALUE) ||
      (other.age ?? 0) - (one.age ?? 0) ||
      one.facts.change.number - other.facts.change.number,
  );
}
