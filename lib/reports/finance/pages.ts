import type { Book } from "@/lib/finance/book";
import { charge, type Terms } from "@/lib/finance/charge";
import { adjustmentsOf, translate } from "@/lib/finance/closing";
import { ratesIn } from "@/lib/finance/exchange";
import { groupFinder } from "@/lib/finance/groups";
import { isAllOfMonth, type Span, splitIntoMonths } from "@/lib/finance/periods";
import { roundBooks } from "@/lib/finance/round-books";
import type { Page } from "@/lib/finance/statement";
import { PRICES_VERSION } from "@/lib/prices/version";
import type { Settings } from "@/lib/settings/schema";
import { readFrozenBooks } from "@/lib/store/finance/closings";
import type { Sql } from "@/lib/store/store";
import { monthOf } from "@/lib/time/zone";
import { BY_LINE, BY_PROJECT, readUsage, type UsageDimension } from "./usage";

/** `brief` leaves out the split by model and role, and `totals` also what is told beside the sums. */
export type Depth = "totals" | "brief" | "full";

/** What all the reads behind one statement share. */
export interface Reading {
  sql: Sql;
  settings: Settings;
  zone: string;
  today: string;
  currency: string;
  depth: Depth;
}

function describePrices({ prices }: Settings): string {
  const own = Object.keys(prices).sort();
  const overrides = own.length > 0 ? `, with your own for ${own.join(", ")}` : "";
  return `List prices (${PRICES_VERSION})${overrides}`;
}

/** Returns the terms of each month. A closed month keeps the exchange rates that it was closed at. */
export function termsOf({ settings, currency, zone }: Reading) {
  const shared = {
    settings: settings.finance,
    currency,
    timeZone: zone,
    prices: describePrices(settings),
    groupOf: groupFinder(settings.finance.groups),
  };
  return (month: string, known?: Book): Terms => ({
    ...shared,
    rates: { ...ratesIn(settings.finance, month), ...known?.usdPer },
  });
}

/** A page for each month of the range, rounded and ready to sum. */
export async function readPages(
  reading: Reading,
  range: Span,
  by: readonly UsageDimension[] = reading.depth === "full" ? BY_LINE : BY_PROJECT,
): Promise<Page[]> {
  const { sql, currency, today } = reading;
  const frozenBooks = await readFrozenBooks(sql, monthOf(range.since), monthOf(range.until));
  const termsIn = termsOf(reading);

  async function readPage(span: Span): Promise<Page> {
    const month = monthOf(span.since);
    const frozen = frozenBooks.get(month);
    const terms = termsIn(month, frozen);
    if (!frozen || !isAllOfMonth(span, today)) {
      const book = charge(span, await readUsage(reading, span, by), terms);
      return { book, isClosed: false, adjustments: [] };
    }
    const live = charge(span, await readUsage(reading, span, BY_PROJECT), terms);
    const translatedFrom = frozen.currency === currency ? undefined : frozen.currency;
    const book = translatedFrom ? translate(frozen, currency, terms.rates) : frozen;
    return { book, isClosed: true, translatedFrom, adjustments: adjustmentsOf(book, live) };
  }

  const pages: Page[] = [];
  for (const span of splitIntoMonths(range)) pages.push(await readPage(span));
  const unrounded = pages.filter(({ isClosed, translatedFrom }) => !isClosed || translatedFrom);
  roundBooks(
    unrounded.map(({ book }) => book),
    currency,
    today,
  );
  return pages;
}
