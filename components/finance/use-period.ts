import { parseAsString, useQueryStates } from "nuqs";
import { type Status, useStatus } from "@/components/data/use-status";
import { monthOf } from "@/lib/time/zone";

const USUAL_MONTHS = 12;
const PARSERS = {
  month: parseAsString,
  since: parseAsString,
  until: parseAsString,
  group: parseAsString,
};

export interface Period {
  month?: string;
  since?: string;
  until?: string;
}

/** The last twelve months, or as many of them as have logs; for older logs, all time. */
function usualPeriod(months: readonly string[], { firstDay, lastDayToDate }: Status): Period {
  const logged = months.filter((month) => month >= monthOf(firstDay ?? ""));
  const first = logged.at(-USUAL_MONTHS) ?? logged[0];
  const isAll = months.length < USUAL_MONTHS && first === months[0];
  return first && !isAll && (lastDayToDate ?? first) >= first ? { since: `${first}-01` } : {};
}

/** What the Finance page covers. Unlike other pages, it thinks in calendar months. */
export function usePeriod(months: readonly string[]) {
  const [{ month, since, until, group }, setQuery] = useQueryStates(PARSERS);
  const status = useStatus();
  const days = { since: since || undefined, until: until || undefined };
  const chosen = month ? { month } : days;
  const period: Period = month || since || until ? chosen : usualPeriod(months, status);
  return {
    period,
    group: group || undefined,
    setPeriod: (next: Period, history: "push" | "replace" = "push") =>
      setQuery(
        { month: next.month ?? null, since: next.since || null, until: next.until || null },
        { history },
      ),
    setGroup: (name: string | null) => setQuery({ group: name || null }, { history: "push" }),
  };
}

export type PeriodState = ReturnType<typeof usePeriod>;
