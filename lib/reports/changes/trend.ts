import { indicatorsOf } from "@/lib/changes/indicators";
import { type Priced, summarise } from "@/lib/changes/summary";
import { addTo } from "@/lib/collections/groups";
import { addDays, DAY, daysIn, endOfMonth, weekOf } from "@/lib/time/zone";

const GRAINS = {
  day: { mostDays: 21, startOf: (day: string) => day, endOf: (start: string) => start },
  week: { mostDays: 280, startOf: weekOf, endOf: (start: string) => addDays(start, 6) },
  month: {
    mostDays: Infinity,
    startOf: (day: string) => `${day.slice(0, 7)}-01`,
    endOf: (start: string) => endOfMonth(start.slice(0, 7)),
  },
};

/** Cost and indicators by day, week or month, from the first ending to the last, with no holes. */
export function trendOf(ended: readonly Priced[], zone: string) {
  const dayOf = daysIn(zone);
  const byDay = new Map<string, Priced[]>();
  for (const change of ended) {
    const day = dayOf(change.facts.endedAt ?? 0);
    addTo(byDay, day, change);
  }
  const days = [...byDay.keys()].sort();
  const [first = "", last = ""] = [days[0], days.at(-1)];
  const length = (Date.parse(last) - Date.parse(first)) / DAY;
  const grain: keyof typeof GRAINS =
    (["day", "week"] as const).find((name) => length < GRAINS[name].mostDays) ?? "month";
  const { startOf, endOf } = GRAINS[grain];
  const points = [];
  for (
    let since = first && startOf(first);
    since && since <= last;
    since = addDays(endOf(since), 1)
  ) {
    const until = endOf(since);
    const changes = days.flatMap((day) => (day >= since && day <= until && byDay.get(day)) || []);
    const { accepted, abandoned, costPerAccepted, tokenUsdPerAccepted } = summarise(changes);
    const { guardrails, containment, rediscovery } = indicatorsOf(
      changes.map(({ facts }) => facts),
    );
    points.push({
      period: grain === "month" ? since.slice(0, 7) : since,
      since,
      until,
      accepted,
      abandoned,
      costPerAccepted,
      tokenUsdPerAccepted,
      guardrails: guardrails.share,
      containment: containment.share,
      rediscovery: rediscovery.ratio,
    });
  }
  return { grain, points };
}
