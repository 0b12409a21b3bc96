import { changeLabel } from "@/lib/changes/change";
import type { Flow } from "@/lib/flow/flow";
import { flowCaveats, flowHeadline, pausesSentence, trafficSentence } from "@/lib/flow/sentences";
import { gateSentence } from "@/lib/flow/state";
import { GROUP_TERMS, PROCESS_LABELS } from "@/lib/flow/terms";
import { countOf, formatCount, formatDecimal, formatPercent } from "@/lib/format/numbers";
import type { Column, Table } from "@/lib/format/table";

const text = (title: string): Column => ({ title, format: "text" });
const count = (title: string): Column => ({ title, format: "count" });
const yesOrNo = (flag: boolean) => (flag ? "yes" : "no");

function figureNotes({ load, unreviewed, apart, pauses }: Flow): string[] {
  return [
    pausesSentence(pauses),
    load.whyUnknown
      ? `Load is unknown. ${load.whyUnknown}`
      : `Load is ${formatDecimal(load.rho)} of a capacity of ${formatCount(load.capacity)} changes in 14 days (${load.basis}).`,
    unreviewed.share === null
      ? "The share merged with no human review is unknown: no merged change lists its reviews."
      : `${formatPercent(unreviewed.share)} of ${countOf(unreviewed.merged, "merged change")} had no human review.`,
    ...(apart.length > 0
      ? [`${countOf(apart.length, "change")} set apart: automation, on hold or idle.`]
      : []),
  ];
}

function framed(flow: Flow, grid: Pick<Table, "columns" | "rows">): Table {
  const { gate, whyUnknown } = flow;
  const causes = [...gate.reasons, ...gate.mustClear].map((line) => `  ${line}`);
  return {
    lead: `${flowHeadline(flow)}. ${trafficSentence(flow)}`,
    ...grid,
    notes: whyUnknown
      ? []
      : [gateSentence(gate), ...causes, ...figureNotes(flow), ...flowCaveats(flow)],
  };
}

export function queueTable(flow: Flow): Table {
  return framed(flow, {
    columns: [
      text("Change"),
      { ...text("Title"), csvOnly: true },
      text("Group"),
      { title: "Queue age", format: "duration" },
      text("Overdue"),
      count("Review minutes"),
      text("Process"),
      text("Reason"),
    ],
    rows: flow.queue.map((place) => [
      changeLabel(place.number),
      place.title,
      GROUP_TERMS[place.group].label,
      place.age ?? "",
      yesOrNo(place.overdue),
      place.minutes,
      PROCESS_LABELS[place.process],
      place.reason,
    ]),
  });
}

export function diagramTable(flow: Flow): Table {
  const stages = ["Created", "Started", "Reviewed", "Approved", "Departed", "Merged"];
  return framed(flow, {
    columns: [text("Day"), ...stages.map(count), text("Alarm"), text("Paused")],
    rows: flow.diagram.map((day) => [
      day.day,
      day.created,
      day.started,
      day.reviewed,
      day.approved,
      day.departed,
      day.merged,
      yesOrNo(day.alarm),
      yesOrNo(day.paused),
    ]),
  });
}

export function reviewersTable(flow: Flow): Table {
  return framed(flow, {
    columns: [
      text("Reviewer"),
      count("Queued"),
      count("Overdue"),
      text("Over the limit"),
      count("Reviews in 30 days"),
    ],
    rows: flow.reviewers.loads.map((load) => [
      load.login,
      load.queued,
      load.overdue,
      yesOrNo(load.overLimit),
      load.recentReviews,
    ]),
  });
}
