import { isoOf } from "@/lib/time/zone";
import { lastActivityOf, type Subject, whyNoDecision } from "./evidence";
import { gateOf } from "./gate";
import { historyOf } from "./history";
import type { GateState } from "./terms";

/** The gate's answer, which is unknown where the data cannot bear one. */
export function gateStateOf(subject: Subject, history = historyOf(subject.changes, subject.rules)) {
  const { repo, at, refreshedAt, rules } = subject;
  const gate = gateOf(history.readingAt(at), rules);
  const whyUnknown = whyNoDecision(subject);
  const decision: GateState = whyUnknown ? "unknown" : gate.decision;
  return {
    repo,
    ...gate,
    ...(whyUnknown && { reasons: [whyUnknown], mustClear: [], breaches: [] }),
    decision,
    asOf: isoOf(at),
    refreshedAt: isoOf(refreshedAt),
    /** An old export is fresh on the day of its import, and only this shows its age. */
    lastActivityAt: isoOf(lastActivityOf(subject.changes)),
    /** Milliseconds from the last sync or import to the instant asked about. */
    dataAge: refreshedAt === null ? null : Math.max(0, at - refreshedAt),
  };
}

export type GateAnswer = ReturnType<typeof gateStateOf>;

export function gateSentence({ repo, decision }: Pick<GateAnswer, "repo" | "decision">): string {
  if (decision === "unknown") return `The gate of ${repo} cannot answer.`;
  return decision === "go"
    ? `Go: review of ${repo} is within its limits.`
    : `Pause: hold new agent work on ${repo}.`;
}
