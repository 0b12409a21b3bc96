import { UserError } from "@/lib/errors/user-error";
import type { Book } from "@/lib/finance/book";
import { budgetUsesIn } from "@/lib/finance/budgets";
import { Exchange } from "@/lib/finance/exchange";
import { isAllOfMonth } from "@/lib/finance/periods";
import { reconcile } from "@/lib/finance/reconcile";
import { narrowTo, type Page, type Statement, summarise } from "@/lib/finance/statement";
import type { Context } from "@/lib/store/context";
import { readClosings } from "@/lib/store/finance/closings";
import { readInvoices } from "@/lib/store/finance/invoices";
import { countStaleSessions } from "@/lib/store/health";
import type { Sql } from "@/lib/store/store";
import { daysIn, monthOf } from "@/lib/time/zone";
import { zoneOf } from "../fields";
import { readBridge } from "./bridge";
import { readOutlook } from "./outlook";
import { type Reading, readPages, termsOf } from "./pages";
import { type Asked, rangeOf, readActivity } from "./range";

/** Returns each book's exchange. The rates that it uses are printed with the book's own. */
function exchangesOf(reading: Reading): (book: Book) => Exchange {
  const termsIn = termsOf(reading);
  return (book) =>
    new Exchange(book.currency, book.month, termsIn(book.month, book).rates, book.usdPer);
}

/** What is held against whole months of all spend. */
async function readReview(reading: Reading, pages: readonly Page[], firstLog: string) {
  const { sql, today, settings } = reading;
  const books = pages.map(({ book }) => book).filter((book) => isAllOfMonth(book, today));
  const month = monthOf(today);
  const isRunning = books.some((book) => book.month === month);
  const outlook = isRunning ? await readOutlook(reading, firstLog) : undefined;
  const invoices = await readInvoices(sql, books[0]?.month ?? "", books.at(-1)?.month ?? "");
  const exchangeOf = exchangesOf(reading);
  return {
    budgets: books.flatMap((book) => {
      const ahead = book.month === month ? outlook : undefined;
      return budgetUsesIn(book, settings.finance, exchangeOf(book), ahead);
    }),
    forecast: outlook
      ? { month, paid: outlook({ of: "paid" }), apiEquivalent: outlook({ of: "apiEquivalent" }) }
      : null,
    bridge: await readBridge(reading, pages),
    invoices,
    reconciliation: books.flatMap((book) => {
      const own = invoices.filter((invoice) => invoice.month === book.month);
      return reconcile(book, own, exchangeOf(book));
    }),
  };
}

function findGroup(typed: string, { settings }: Reading, pages: readonly Page[]): string {
  const frozen = pages.flatMap(({ book }) => book.lines.map(({ group }) => group));
  const known = [...new Set([...settings.finance.groups.map(({ name }) => name), ...frozen])];
  const names = known.filter(Boolean);
  const group = names.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (names.includes(typed)) return typed;
  if (group) return group;
  const choice = names.length > 0 ? `Choose from ${names.join(", ")}.` : "None is set up yet.";
  throw new UserError(`There is no client or cost centre ${typed}. ${choice}`, "not-found");
}

export async function readStatement(
  sql: Sql,
  context: Context,
  asked: Asked & { tz?: string; group?: string },
): Promise<{ statement: Statement; books: Book[] }> {
  const { settings } = context;
  const zone = zoneOf(context, asked);
  const today = daysIn(zone)(context.now);
  const activity = await readActivity({ sql, settings, zone, today });
  const { firstLog, lastLog } = activity;
  const range = rangeOf(asked, activity, today);
  const closings = await readClosings(sql, monthOf(range.since), monthOf(range.until));
  // A closed month on its own reads as it was closed, even if the currency has changed since.
  const isOneMonth = monthOf(range.since) === monthOf(range.until) && isAllOfMonth(range, today);
  const closing = isOneMonth ? closings.find(({ reopenedAt }) => !reopenedAt) : undefined;
  const currency = closing?.currency ?? settings.finance.currency;
  const reading = { sql, settings, zone, today, currency };

  const all = await readPages(reading, range);
  const group = asked.group === undefined ? null : findGroup(asked.group, reading, all);
  const pages = group === null ? all : all.map((page) => narrowTo(group, page));
  const review = await readReview(reading, group === null ? all : [], firstLog);
  const { salary, currency: usual } = settings.finance;
  const salaryIn = (book: Book) =>
    salary && !group
      ? exchangesOf(reading)(book).convert(salary.annual, salary.currency ?? usual)
      : null;
  const summary = summarise(pages, { currency, today, firstLog, salaryIn });
  const statement = {
    ...summary,
    ...range,
    ...review,
    timeZone: zone,
    group,
    seats: group ? [] : summary.seats,
    closings: group ? [] : closings,
    gaps: {
      ...summary.gaps,
      futureLog: !asked.month && !asked.until && lastLog > range.until ? lastLog : null,
      isStale: (await countStaleSessions(sql)) > 0,
    },
  };
  return { statement, books: pages.map(({ book }) => book) };
}
