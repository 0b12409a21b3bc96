import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useStatus } from "@/components/data/use-status";
import { ORIGIN_FILTERS } from "@/lib/flow/terms";
import { addDays, endOfDay } from "@/lib/time/zone";

const SPAN_DAYS = { month: 28, quarter: 91, year: 365, all: null };

export const SPANS = [
  { value: "month", label: "4 weeks" },
  { value: "quarter", label: "13 weeks" },
  { value: "year", label: "Year" },
  { value: "all", label: "All" },
] as const;

const PARSERS = {
  repo: parseAsString,
  origin: parseAsStringLiteral(ORIGIN_FILTERS),
  asOf: parseAsString,
  span: parseAsStringLiteral(SPANS.map(({ value }) => value)).withDefault("quarter"),
};

/** What the page shows, as its address holds it. A past day is read at its end. */
export function useView() {
  const [view, setView] = useQueryStates(PARSERS);
  const { today, zone } = useStatus();
  const isPast =
    /^[12]\d{3}-\d\d-\d\d$/.test(view.asOf ?? "") &&
    Date.parse(view.asOf ?? "") < Date.parse(today);
  const day = (isPast && view.asOf) || today;
  const days = SPAN_DAYS[view.span];
  const input = {
    origin: view.origin ?? undefined,
    asOf: isPast ? new Date(endOfDay(day, zone) - 1).toISOString() : undefined,
    since: days === null ? undefined : addDays(day, 1 - days),
  };
  return { ...view, day, today, input, setView };
}
