import { parseAsString, useQueryStates } from "nuqs";
import { useStatus } from "@/components/data/use-status";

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

/** The last twelve months, or all of them for someone whose logs are older. */
function usualPeriod(months: readonly string[], lastDay: string | null): Period {
  const first = months.at(-USUAL_MONTHS);
  return first && (lastDay ?? first) >= first ? { since: `${first}-01` } : {};
}

/** What the Finance page covers. Unlike other pages, it thinks in calendar months. */
export function usePeriod(months: readonly string[]) {
  const [{ month, since, until, group }, setQuery] = useQueryStates(PARSERS);
  const { lastDay } = useStatus();
  const days = { since: since || undefined, until: until || undefined };
  const chosen = month ? { month } : days;
  const period: Period = month || since || until ? chosen : usualPeriod(months, lastDay);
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
