import { formatDay, formatMonth } from "@/lib/format/dates";
import { labelOf } from "@/lib/format/labels";
import { countOf, formatMoney } from "@/lib/format/numbers";
import type { Book } from "./book";
import { knownMetered } from "./figures";
import { planFinder, type Use } from "./plans";
import { type RowColumn, text } from "./sheets/column";
import type { Statement } from "./statement";
import { sourceLabel } from "./wording";

/** A last log well before the month's end often means that the rest were never imported. */
export interface SeatLogs {
  /** Null for a shared plan that nobody used. */
  person: string | null;
  source: string;
  /** Null where it is billed by the token. */
  plan: string | null;
  firstDay: string | null;
  lastDay: string | null;
}

export interface Check {
  isFine: boolean;
  text: string;
}

/** `uses` are the days on which each person worked, by project where a plan names any. */
export function seatLogsOf({ fees }: Book, uses: readonly Use[]): SeatLogs[] {
  const plans = fees.map(({ plan }) => plan);
  const planOf = planFinder(plans);
  const covered = uses.map((use) => ({ ...use, plan: planOf(use) }));
  const seats = Map.groupBy(covered, (use) => `${use.person}\0${use.source}\0${use.plan?.name}`);
  const used = [...seats.values()].flatMap((own) => {
    const days = own.map(({ day }) => day).sort();
    const logs = { firstDay: days[0] ?? null, lastDay: days.at(-1) ?? null };
    return own
      .slice(0, 1)
      .map(({ person, source, plan }) => ({ person, source, plan: plan?.name ?? null, ...logs }));
  });
  const inUse = new Set(covered.map(({ plan }) => plan));
  const idle = plans
    .filter((plan) => !inUse.has(plan))
    .map(({ person = null, source, name }) => {
      return { person, source, plan: name, firstDay: null, lastDay: null };
    });
  return [...idle, ...used.sort((a, b) => String(a.lastDay).localeCompare(String(b.lastDay)))];
}

const logged = (day: string | null) => (day ? formatDay(day) : "No logs");

export const SEAT_LOG_COLUMNS: RowColumn<SeatLogs>[] = [
  text("Person", ({ person }: SeatLogs) =>
    person === null ? "Nobody" : labelOf("person", person),
  ),
  text("Seat", ({ plan, source }: SeatLogs) => plan ?? `${sourceLabel(source)} API`),
  text("First log", ({ firstDay }: SeatLogs) => logged(firstDay)),
  text("Last log", ({ lastDay }: SeatLogs) => logged(lastDay)),
];

/** What to look at before a month's statement is frozen. */
export function checksOf({ gaps, total, reconciliation, currency, since }: Statement): Check[] {
  const money = (amount: number | null) => formatMoney(amount, currency);
  const check = (isFine: boolean, fine: string, otherwise: string) => ({
    isFine,
    text: isFine ? fine : otherwise,
  });
  const invoices = reconciliation.map(({ source, gap, unlogged, paid }) => {
    const size = `${money(Math.abs(gap))} ${gap > 0 ? "more" : "less"}`;
    const estimate = unlogged > 0 ? ` The logs omit an estimated ${money(unlogged)}.` : "";
    return check(
      gap === 0,
      `${sourceLabel(source)}: invoices match the ${money(paid)} paid.`,
      `${sourceLabel(source)}: invoices are for ${size} than the ${money(paid)} paid.${estimate}`,
    );
  });
  const noInvoice = { isFine: false, text: `No invoice is entered for ${formatMonth(since)}.` };
  return [
    check(
      gaps.assumedSources.length === 0,
      "No billing is assumed.",
      `Billing is assumed for ${gaps.assumedSources.map(sourceLabel).join(", ")}: ${money(knownMetered(total, "assumed"))}.`,
    ),
    check(
      total.unpricedCalls === 0,
      "Every call has a price.",
      `No price for ${gaps.unpricedModels.join(", ")}: ${countOf(total.unpricedCalls, "call")}.`,
    ),
    ...gaps.crowdedPlans.map(({ name, users, seats }) => ({
      isFine: false,
      text: `${users} people used ${name}, which has ${countOf(seats, "seat")}.`,
    })),
    ...(invoices.length > 0 ? invoices : [noInvoice]),
  ];
}
