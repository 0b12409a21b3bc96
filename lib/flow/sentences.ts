import { countOf, formatCount, formatPercent } from "@/lib/format/numbers";
import { WINDOW_DAYS } from "./divergence";
import type { Flow } from "./flow";

export function flowHeadline({ divergence, gate, whyUnknown }: Flow): string {
  if (whyUnknown) return "The review queue is unknown";
  if (divergence.alarm) return "Review is falling behind";
  if (gate.decision === "pause") return "Review is over its limits";
  if (gate.decision === "unknown") return "The data is out of date";
  if (divergence.disabled) return "It is too early to see a trend";
  if (divergence.arrivals + divergence.departures === 0) return "Review is quiet";
  return divergence.widening ? "The queue is widening" : "Review is keeping up";
}

export function trafficSentence({ divergence, queue, whyUnknown }: Flow): string {
  if (whyUnknown) return whyUnknown;
  const { arrivals, departures } = divergence;
  const overdue = queue.filter((place) => place.overdue).length;
  return `In ${WINDOW_DAYS} days ${countOf(arrivals, "change")} arrived and ${formatCount(departures)} left. The queue holds ${formatCount(queue.length)}, with ${overdue > 0 ? formatCount(overdue) : "none"} overdue.`;
}

export function pausesSentence({ days, paused, share }: Flow["pauses"]): string {
  return `The gate would have paused on ${formatCount(paused)} of ${countOf(days, "day")} (${formatPercent(share)}).`;
}

/** What qualifies the figures. */
export function flowCaveats(flow: Flow): string[] {
  const { divergence, reviewsUnknown, pushesUnknown, whyUnknown } = flow;
  if (whyUnknown) return [];
  return [
    divergence.disabled,
    divergence.widening && !divergence.alarm && "The queue has grown three weeks running.",
    flow.onlyOpen &&
      "No merged or closed change is known. An export of open changes alone looks like a flood.",
    reviewsUnknown > 0 &&
      `The source lists no reviews for ${countOf(reviewsUnknown, "queued change")}, so each counts as waiting since it opened.`,
    pushesUnknown > 0 &&
      `No push is on record for ${countOf(pushesUnknown, "reviewed change")}, so each counts as with its author.`,
  ].filter((caveat) => typeof caveat === "string");
}
