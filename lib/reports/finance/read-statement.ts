import { UserError } from "@/lib/errors/user-error";
import type { Book } from "@/lib/finance/book";
import type { Closing } from "@/lib/finance/closing";
import { month, name } from "@/lib/finance/fields";
import { isAllOfMonth, type Span } from "@/lib/finance/periods";
import { sameName } from "@/lib/finance/plans";
import { narrowTo, type Page, type Statement, summarise } from "@/lib/finance/statement";
import type { Context } from "@/lib/store/context";
import { readClosings } from "@/lib/store/finance/closings";
import { countStaleSessions } from "@/lib/store/health";
import type { Sql } from "@/lib/store/store";
import { daysIn, monthOf } from "@/lib/time/zone";
import { rangeFields, zoneOf } from "../fields";
import { type Depth, type Reading, readPages } from "./pages";
import { type Asked, rangeOf, readActivity } from "./range";
import { exchangesOf, readReview } from "./review";
import { unpricedModelsIn } from "./usage";

export const statementFields = {
  month: month.optional().describe("One calendar month, such as 2026-06"),
  ...rangeFields,
  group: name.optional().describe("Only this client or cost centre, for re-billing"),
};

/** A closed month can hold a group that the settings no longer have. */
function findGroup(typed: string, { settings }: Reading, pages: readonly Page[]): string {
  const frozen = pages.flatMap(({ book }) => book.lines.map(({ group }) => group));
  const known = new Set([...settings.finance.groups.map(({ name }) => name), ...frozen]);
  const names = [...known].filter(Boolean);
  const group = known.has(typed) ? typed : names.find((name) => sameName(name, typed));
  if (group) return group;
  const choice = names.length > 0 ? `Choose from ${names.join(", ")}.` : "None is set up yet.";
  throw new UserError(`There is no client or cost centre ${typed}. ${choice}`, "not-found");
}

/** A closed month on its own reads as it was closed, even if the currency has changed since. */
function frozenCurrency(range: Span, today: string, closings: Closing[]): string | undefined {
  const isOneMonth = monthOf(range.since) === monthOf(range.until) && isAllOfMonth(range, today);
  return closings.find(({ reopenedAt }) => isOneMonth && !reopenedAt)?.currency;
}

function salariesOf(reading: Reading): (book: Book) => number | null {
  const { salary, currency } = reading.settings.finance;
  const exchangeOf = exchangesOf(reading);
  return (book) =>
    salary ? exchangeOf(book).convert(salary.annual, salary.currency ?? currency) : null;
}

type Question = Asked & { tz?: string; group?: string; depth?: Depth };

/** The months that a statement covers. `pages` are the group's part of them, if one is asked for. */
export async function readBooks(sql: Sql, context: Context, asked: Question) {
  const { settings } = context;
  const zone = zoneOf(context, asked);
  const today = daysIn(zone)(context.now);
  const { firstLog, lastLog, ...active } = await readActivity({ sql, settings, zone, today });
  const range = rangeOf(asked, active, today);
  const closings = await readClosings(sql, monthOf(range.since), monthOf(range.until));
  const currency = frozenCurrency(range, today, closings) ?? settings.finance.currency;
  const reading = { sql, settings, zone, today, currency, depth: asked.depth ?? "full" };

  const all = await readPages(reading, range);
  const group = asked.group === undefined ? null : findGroup(asked.group, reading, all);
  const pages = group === null ? all : all.map((page) => narrowTo(group, page));
  return { reading, range, closings, group, pages, firstLog, lastLog };
}

export async function readStatement(
  sql: Sql,
  context: Context,
  asked: Question,
): Promise<{ statement: Statement; books: Book[] }> {
  const { reading, range, closings, group, pages, firstLog, lastLog } = await readBooks(
    sql,
    context,
    asked,
  );
  const { currency, today, zone } = reading;
  const isOneGroup = group !== null;
  const review = await readReview(reading, isOneGroup ? [] : pages, firstLog);
  const salaryIn = salariesOf(reading);
  const summary = summarise(pages, { currency, today, firstLog, isOneGroup, salaryIn });
  const isOpenEnded = !asked.month && !asked.until;
  const books = pages.map(({ book }) => book);
  const unpriced: string[] = [];
  for (const book of books) unpriced.push(...(await unpricedModelsIn(sql, book)));
  const statement = {
    ...summary,
    ...range,
    ...review,
    timeZone: zone,
    group,
    closings: isOneGroup ? [] : closings,
    gaps: {
      ...summary.gaps,
      unpricedModels: [...new Set(unpriced)].sort(),
      futureLog: isOpenEnded && lastLog > range.until ? lastLog : null,
      isStale: (await countStaleSessions(sql)) > 0,
    },
  };
  return { statement, books };
}
