import type { Book, Usage } from "@/lib/finance/book";
import { charge, type Terms } from "@/lib/finance/charge";
import { adjustmentsOf, translate } from "@/lib/finance/closing";
import { ratesIn } from "@/lib/finance/exchange";
import { groupBy } from "@/lib/finance/group-by";
import { groupFinder } from "@/lib/finance/groups";
import { isAllOfMonth, type Span, splitAtPlans, splitIntoMonths } from "@/lib/finance/periods";
import { roundBooks } from "@/lib/finance/round-books";
import type { Page } from "@/lib/finance/statement";
import { PRICES_VERSION } from "@/lib/prices/version";
import type { Settings } from "@/lib/settings/schema";
import { readFrozenBooks } from "@/lib/store/finance/closings";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";
import { monthOf } from "@/lib/time/zone";

/** What all the reads behind one statement share. */
export interface Reading {
  sql: Sql;
  settings: Settings;
  zone: string;
  today: string;
  currency: string;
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

/** Whole months are quick to sum, so the range is cut only where a plan starts or ends. */
export async function readUsage({ sql, settings, zone }: Reading, range: Span) {
  const by = ["month", "source", "person", "project", "model", "role"] as const;
  const stretches: (Usage & { month: string })[][] = [];
  for (const span of splitAtPlans(range, settings.finance.plans)) {
    const rows = await sumSpend(sql, by, { ...span, zone });
    const dayOf = (month: string) => (span.since.startsWith(month) ? span.since : `${month}-01`);
    stretches.push(rows.map((row) => Object.assign(row, { day: dayOf(row.month) })));
  }
  return groupBy(stretches.flat(), ({ month }) => month);
}

/** A page for each month of the range, rounded and ready to sum. */
export async function readPages(reading: Reading, range: Span): Promise<Page[]> {
  const { sql, currency, today } = reading;
  const spans = splitIntoMonths(range);
  const usage = await readUsage(reading, range);
  const frozenBooks = await readFrozenBooks(sql, monthOf(range.since), monthOf(range.until));
  const termsIn = termsOf(reading);
  const pages = spans.map((span): Page => {
    const month = monthOf(span.since);
    const frozen = frozenBooks.get(month);
    const terms = termsIn(month, frozen);
    const live = charge(span, usage.get(month) ?? [], terms);
    if (!frozen || !isAllOfMonth(span, today)) {
      return { book: live, isClosed: false, adjustments: [] };
    }
    const translatedFrom = frozen.currency === currency ? undefined : frozen.currency;
    const book = translatedFrom ? translate(frozen, currency, terms.rates) : frozen;
    return { book, isClosed: true, translatedFrom, adjustments: adjustmentsOf(book, live) };
  });
  const unrounded = pages.filter(({ isClosed, translatedFrom }) => !isClosed || translatedFrom);
  roundBooks(
    unrounded.map(({ book }) => book),
    currency,
    today,
  );
  return pages;
}
