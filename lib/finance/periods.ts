import { UserError } from "@/lib/errors/user-error";
import { addDays, DAY, endOfMonth, monthOf } from "@/lib/time/zone";
import type { Plan } from "./plans";

const MOST_YEARS = 100;

/** Inclusive days. */
export interface Span {
  since: string;
  until: string;
}

export const earlier = (first: string, second: string) => (first < second ? first : second);
export const later = (first: string, second: string) => (first > second ? first : second);

export function countDays({ since, until }: Span): number {
  return Math.max(0, (Date.parse(until) - Date.parse(since)) / DAY + 1);
}

export function wholeMonth(month: string): Span {
  return { since: `${month}-01`, until: endOfMonth(month) };
}

/** The whole month, or its days so far while it runs. */
export function monthToDate(month: string, today: string): Span {
  return monthOf(today) === month ? { since: `${month}-01`, until: today } : wholeMonth(month);
}

export function monthBefore(month: string): string {
  return monthOf(addDays(`${month}-01`, -1));
}

/** Whether a span within one month holds all of that month so far. */
export function isAllOfMonth({ since, until }: Span, today: string): boolean {
  const month = monthToDate(monthOf(since), today);
  return since === month.since && until >= month.until;
}

export function splitIntoMonths(span: Span): Span[] {
  if (countDays(span) > MOST_YEARS * 366) {
    throw new UserError(`A statement covers at most ${MOST_YEARS} years. Give a shorter range.`);
  }
  const months: Span[] = [];
  for (let { since } = span; ;) {
    const until = earlier(endOfMonth(monthOf(since)), span.until);
    months.push({ since, until });
    if (until === span.until) return months;
    since = addDays(until, 1);
  }
}

/** Stretches in which no plan starts or ends, so that one day speaks for all their days. */
export function splitAtPlans(span: Span, plans: readonly Plan[]): Span[] {
  const edges = plans.flatMap(({ from, to }) => (to ? [from, addDays(to, 1)] : [from]));
  const inside = edges.filter((day) => day > span.since && day <= span.until);
  const starts = [span.since, ...new Set(inside.sort())];
  return starts.map((since, index) => {
    const next = starts[index + 1];
    return { since, until: next ? addDays(next, -1) : span.until };
  });
}
