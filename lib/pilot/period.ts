import * as z from "zod";
import { DATE_ORDERS, instantReader } from "@/lib/tables/instants";
import { addDays, DAY, endOfDay, startOfDay } from "@/lib/time/zone";

export const USUAL_PERIOD_DAYS = 28;
export const LONGEST_PERIOD_DAYS = 366;

/** Any usual spelling of a day, unless it could be read two ways. */
const day = z.string("Give a day such as 2026-06-10").transform((text, context) => {
  const [one, other = one] = DATE_ORDERS.flatMap((order) => {
    try {
      return new Date(instantReader("UTC", order).read(text)).toISOString().slice(0, 10);
    } catch {
      return [];
    }
  });
  if (one !== undefined && one === other) return one;
  context.addIssue(one ? `${text} could be ${one} or ${other}` : "Use a day such as 2026-06-10");
  return z.NEVER;
});

/** Inclusive days. */
export interface Period {
  from: string;
  to: string;
}

export function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export const period = z
  .strictObject({ from: day, to: day })
  .refine((days) => lengthOf(days) >= 1, "It is reversed: it ends before it starts")
  .refine(
    (days) => lengthOf(days) <= LONGEST_PERIOD_DAYS,
    `A period lasts at most ${LONGEST_PERIOD_DAYS} days`,
  );

/** Its first instant, and the first one after it. */
export function boundsOf({ from, to }: Period, zone: string) {
  return { start: startOfDay(from, zone), end: endOfDay(to, zone) };
}

/** Counted from its first day, so only the last can be short. */
export function weeksOf(days: Period): Period[] {
  return Array.from({ length: Math.ceil(lengthOf(days) / 7) }, (_, week) => {
    const last = Math.min(week * 7 + 6, lengthOf(days) - 1);
    return { from: addDays(days.from, week * 7), to: addDays(days.from, last) };
  });
}
