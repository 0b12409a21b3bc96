import { Stat, Stats } from "@/components/ui/stat";
import type { Flow } from "@/lib/flow/flow";
import { countOf, formatCount, formatDuration } from "@/lib/format/numbers";

export function FlowStats({ flow }: { flow: Flow }) {
  const { divergence, previous, gate, limits, unreviewed } = flow;
  const toneOf = (breach: (typeof gate.breaches)[number]) =>
    gate.breaches.includes(breach) ? "bad" : undefined;
  return (
    <Stats>
      <Stat
        label="Arrived in 14 days"
        value={divergence.arrivals}
        previous={previous?.arrivals}
        tone={divergence.alarm ? "bad" : undefined}
        explanation={`Changes whose review started. The alarm sounds when they outnumber those that left by more than chance explains: here, by ${formatCount(divergence.threshold)}.`}
      />
      <Stat
        label="Departed in 14 days"
        value={divergence.departures}
        previous={previous?.departures}
        explanation="Changes that merged or closed after their review had started."
      />
      <Stat
        label="Queued"
        value={gate.queued}
        tone={toneOf("wip")}
        href="#review-order"
        note={
          gate.queueLimit === null
            ? "No limit: nobody reviewed in 30 days"
            : `Limit ${formatCount(gate.queueLimit)}, for ${countOf(gate.reviewers, "reviewer")}`
        }
        explanation="Open changes under review and not yet approved, that count against the limits. The origin filter does not narrow it, since all changes share the reviewers."
      />
      <Stat
        label="Overdue"
        value={gate.overdue}
        tone={toneOf("overdue")}
        href="#aging-queue"
        note={`Limit ${formatCount(gate.overdueLimit)}`}
        explanation={`Queued changes that have waited on their reviewers for over ${formatDuration(limits.maxQueueAge)}.`}
      />
      <Stat
        label="Merged unreviewed"
        value={unreviewed.share}
        format="percent"
        note={
          unreviewed.share === null
            ? "No merged change lists its reviews"
            : `${formatCount(unreviewed.unreviewed)} of ${countOf(unreviewed.merged, "merged change")}`
        }
        explanation="Of the changes merged in the diagram's span, those with no review by a human other than their author. A queue can look healthy because review is being skipped."
      />
    </Stats>
  );
}
