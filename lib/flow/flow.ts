import { botTest } from "@/lib/changes/accounts";
import type { ChangeFacts } from "@/lib/changes/facts";
import { ratioOf } from "@/lib/changes/indicators";
import { isAgentOrigin } from "@/lib/changes/origin";
import type { ChangeSettings, CostSettings } from "@/lib/changes/settings";
import { HOUR, startOfDay } from "@/lib/time/zone";
import { calendarOf } from "./calendar";
import { alarmSpans, diagramOf } from "./diagram";
import { divergenceAt, isWidening, trafficOf, WINDOW } from "./divergence";
import { type Subject, whyNoQueue } from "./evidence";
import { unreviewedSince, usualWaits } from "./finished";
import { type Breach, breachesOf } from "./gate";
import { historyOf } from "./history";
import { loadAt } from "./load";
import { queueLists } from "./queue";
import { reviewerLoads } from "./reviewers";
import { queueAt } from "./standing";
import { gateStateOf } from "./state";
import type { OriginFilter } from "./terms";

interface View {
  origin?: OriginFilter;
  /** The diagram's first day, unless the history begins later. */
  since?: string;
}

function hasOrigin({ origin }: ChangeFacts, wanted: OriginFilter): boolean {
  return wanted === "agent" ? isAgentOrigin(origin) : origin === wanted;
}

function countsOf(changes: readonly ChangeFacts[]) {
  const counts = { open: 0, merged: 0, closed: 0 };
  for (const { state } of changes) counts[state]++;
  const { open, merged, closed } = counts;
  return { created: changes.length, merged, closedUnmerged: closed, open };
}

/** How often the gate was shut at the end of a day, and for which reasons. */
function pausesOf(days: readonly Breach[][]) {
  const paused = days.filter((breaches) => breaches.length > 0).length;
  const daysOf = (breach: Breach) => days.filter((breaches) => breaches.includes(breach)).length;
  return {
    days: days.length,
    paused,
    share: ratioOf(paused, days.length),
    divergence: daysOf("divergence"),
    wip: daysOf("wip"),
    overdue: daysOf("overdue"),
  };
}

/** The origin narrows all but the gate and the load, since all changes share the reviewers. */
export function flowOf(
  subject: Subject,
  { origin, since = "" }: View,
  settings: { cost: CostSettings; changes: ChangeSettings },
) {
  const { repo, changes: all, at, rules } = subject;
  const changes = origin ? all.filter((facts) => hasOrigin(facts, origin)) : all;
  const history = historyOf(all, rules);
  const traffic = origin ? trafficOf(changes, rules, all) : history.traffic;

  const { dayOf, dayEnds } = calendarOf(rules.zone);
  const firstDay = dayOf(all.reduce((first, facts) => Math.min(first, facts.createdAt), at));
  const from = since > firstDay ? since : firstDay;
  const whyUnknown = whyNoQueue(subject);
  const ends = whyUnknown ? [] : dayEnds(from, at);
  const breaches = history.readingsAt(ends.map((end) => end.at)).map(breachesOf);
  const diagram = diagramOf(changes, ends).map((counts, index) => ({
    ...counts,
    alarm: divergenceAt(traffic, ends[index]?.at ?? at).alarm,
    paused: Boolean(breaches[index]?.length),
  }));

  const isBot = botTest(settings.changes.bots);
  const standings = queueAt(changes, at, rules);
  const gate = gateStateOf(subject, history);
  const { arrivals, departures } = divergenceAt(traffic, at - WINDOW);
  return {
    repo,
    asOf: new Date(at).toISOString(),
    whyUnknown,
    lastActivityDay: gate.lastActivityAt && dayOf(Date.parse(gate.lastActivityAt)),
    onlyOpen: all.every((facts) => facts.state === "open"),
    counts: countsOf(changes),
    divergence: { ...divergenceAt(traffic, at), widening: isWidening(traffic, at) },
    /** The 14 days before, where the history covers them. */
    previous: at - traffic.firstAt >= 2 * WINDOW ? { arrivals, departures } : null,
    gate,
    pauses: pausesOf(breaches),
    limits: { wipPerReviewer: rules.wipPerReviewer, maxQueueAge: rules.maxQueueAgeHours * HOUR },
    load: loadAt(history.traffic, at, rules),
    usualWaits: usualWaits(changes, at, rules),
    unreviewed: unreviewedSince(changes, startOfDay(from, rules.zone)),
    /** Queued changes whose source lists no reviews, so that they may be approved already. */
    reviewsUnknown: standings.filter(({ facts, counts }) => counts && !facts.reviewsKnown).length,
    /** Reviewed changes with no commit dates, so that a push since the review cannot be seen. */
    pushesUnknown: standings.filter(
      ({ facts, counts, age }) => counts && age === null && facts.pushes.length === 0,
    ).length,
    reviewers: reviewerLoads(standings, { roster: history.roster, at, rules, isBot }),
    ...queueLists(standings, subject, { cost: settings.cost, isBot }),
    alarmSpans: alarmSpans(diagram),
    diagram,
  };
}

export type Flow = ReturnType<typeof flowOf>;
