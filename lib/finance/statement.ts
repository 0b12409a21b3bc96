import { sumBy } from "@/lib/collections/groups";
import { ALLOCATIONS, type AllocationName, allocate, type Share } from "./allocation";
import { type Book, linesOf } from "./book";
import type { Bridge } from "./bridge";
import type { BudgetUse } from "./budgets";
import { type Charge, chargesIn } from "./charges";
import type { Adjustment, Closing } from "./closing";
import { annualise, type Exposure } from "./exposure";
import { type Figures, figuresOf } from "./figures";
import type { Forecast } from "./forecast";
import { isAllOfMonth, type Span } from "./periods";
import { sameName } from "./plans";
import type { Invoice, Reconciliation } from "./reconcile";
import { toCoin } from "./rounding";
import { crowdedPlans, type Seat, seatsOf } from "./seats";

/** `running` is the present month, and `part` is some days of a month. */
export type MonthState = "closed" | "open" | "running" | "part";

/** A book as a statement shows it: frozen if its month is closed. */
export interface Page {
  book: Book;
  isClosed: boolean;
  /** The currency in which it was closed, where that is not the statement's. */
  translatedFrom?: string;
  adjustments: Adjustment[];
}

export interface MonthRow
  extends Figures,
    Exposure,
    Pick<Book, "month" | "since" | "until" | "usdPer" | "prices" | "timeZone"> {
  state: MonthState;
  translatedFrom: string | null;
  /** Null unless the month is closed. */
  adjustment: { apiEquivalent: number; paid: number } | null;
}

/** `apiEquivalent`, `paid` and `multiple` are unrounded. Other amounts are as printed. */
export interface Statement extends Span {
  currency: string;
  apiEquivalent: number;
  paid: number;
  multiple: number | null;
  timeZone: string;
  /** Set when it shows one client or cost centre only. */
  group: string | null;
  total: Figures & Exposure;
  months: MonthRow[];
  charges: Charge[];
  allocation: Record<AllocationName, Share[]>;
  seats: Seat[];
  budgets: BudgetUse[];
  /** The end of the running month, if the statement includes it. */
  forecast: { month: string; paid: Forecast | null; apiEquivalent: Forecast | null } | null;
  bridge: Bridge | null;
  invoices: Invoice[];
  reconciliation: Reconciliation[];
  closings: Closing[];
  adjustments: Adjustment[];
  gaps: {
    assumedSources: string[];
    unpricedModels: string[];
    unlogged: number;
    crowdedPlans: { month: string; name: string; seats: number; users: number }[];
    /** The first log, if plans are charged for months before it. */
    feesBefore: string | null;
    /** The last log, if it is dated after today and an open-ended range leaves it out. */
    futureLog: string | null;
    /** Logs are being priced again, so figures may still move. */
    isStale: boolean;
  };
}

export interface Setting {
  currency: string;
  today: string;
  firstLog: string;
  /** A group has a share of the fees, and no seats of its own to project. */
  isOneGroup: boolean;
  salaryIn(book: Book): number | null;
}

function totalsOf(books: readonly Book[], { currency, firstLog, isOneGroup, salaryIn }: Setting) {
  const figures = figuresOf(linesOf(books), currency);
  const whole = isOneGroup ? [] : books;
  const last = whole.findLast(({ fees }) => fees.length > 0);
  const salary = last ? salaryIn(last) : null;
  return { ...figures, ...annualise(whole, { firstLog, salary, currency }) };
}

function stateOf({ book, isClosed }: Page, today: string): MonthState {
  if (isClosed) return "closed";
  if (!isAllOfMonth(book, today)) return "part";
  return today.startsWith(book.month) ? "running" : "open";
}

function monthRowOf(page: Page, setting: Setting): MonthRow {
  const { month, since, until, currency, usdPer, prices, timeZone } = page.book;
  const sum = (name: "apiEquivalent" | "paid") =>
    toCoin(
      sumBy(page.adjustments, (adjustment) => adjustment[name]),
      currency,
    );
  return {
    month,
    since,
    until,
    state: stateOf(page, setting.today),
    ...totalsOf([page.book], setting),
    adjustment: page.isClosed ? { apiEquivalent: sum("apiEquivalent"), paid: sum("paid") } : null,
    translatedFrom: page.translatedFrom ?? null,
    usdPer,
    prices,
    timeZone,
  };
}

/** One group's part of a page. It keeps the cents of the whole statement, and names nobody else. */
export function narrowTo(group: string, page: Page): Page {
  const own = page.book.lines.filter((line) => line.group === group);
  const kept = [...new Set(own.flatMap(({ fee }) => fee ?? []))];
  const fees = kept.flatMap((index) => {
    const fee = page.book.fees[index];
    const projects = fee?.plan.projects.filter((name) =>
      own.some(({ project }) => sameName(name, project)),
    );
    return fee && projects ? { ...fee, plan: { ...fee.plan, projects } } : [];
  });
  const lines = own.map((line) => ({
    ...line,
    fee: line.fee === null ? null : kept.indexOf(line.fee),
  }));
  const adjustments = page.adjustments.filter((adjustment) => adjustment.group === group);
  return { ...page, book: { ...page.book, fees, lines }, adjustments };
}

/** The parts of a statement that follow from its books alone. */
export function summarise(pages: readonly Page[], setting: Setting) {
  const { currency, firstLog } = setting;
  const books = pages.map(({ book }) => book);
  const lines = linesOf(books);
  const total = totalsOf(books, setting);
  const distinct = (names: string[]) => [...new Set(names)].sort();
  const assumed = lines.filter(({ billing }) => billing === "assumed");
  const allocation = Object.fromEntries(
    ALLOCATIONS.map((by) => [by, allocate(lines, by, currency)]),
  ) as Statement["allocation"];
  return {
    currency,
    apiEquivalent: sumBy(lines, ({ exact }) => exact.apiEquivalent),
    paid: sumBy(lines, ({ exact }) => exact.paid),
    multiple: total.multiple,
    total,
    months: pages.map((page) => monthRowOf(page, setting)),
    charges: books.flatMap(chargesIn),
    allocation,
    seats: setting.isOneGroup ? [] : seatsOf(books, currency),
    adjustments: pages.flatMap(({ adjustments }) => adjustments),
    gaps: {
      assumedSources: distinct(assumed.map(({ source }) => source)),
      unlogged: toCoin(
        sumBy(lines, ({ unlogged }) => unlogged),
        currency,
      ),
      feesBefore: books.some(({ fees, until }) => fees.length > 0 && until < firstLog)
        ? firstLog
        : null,
      crowdedPlans: books.flatMap((book) =>
        crowdedPlans(book).map((plan) => ({ month: book.month, ...plan })),
      ),
    },
  };
}
