import { isUserError } from "@/lib/errors/user-error";
import type { Book } from "@/lib/finance/book";
import { type Bridge, bridgeOf } from "@/lib/finance/bridge";
import { isAllOfMonth, monthBefore, type Span, wholeMonth } from "@/lib/finance/periods";
import type { Page } from "@/lib/finance/statement";
import { createPriceBook } from "@/lib/prices/book";
import { type Reading, readPages } from "./pages";
import { byPlan } from "./usage";

/** A statement does not fail for want of an exchange rate in a month that it does not cover. */
async function readMonth(reading: Reading, month: Span): Promise<Book | undefined> {
  try {
    const by = [...byPlan(reading.settings.finance), "model" as const];
    return (await readPages(reading, month, by))[0]?.book;
  } catch (error) {
    if (isUserError(error)) return undefined;
    throw error;
  }
}

/** For the last month of the pages that has ended, else for the running one. */
export async function readBridge(reading: Reading, pages: readonly Page[]): Promise<Bridge | null> {
  const { today, settings } = reading;
  const books = pages.map(({ book }) => book).filter((book) => isAllOfMonth(book, today));
  const last = books.findLast(({ until }) => until < today) ?? books[0];
  if (!last) return null;
  const withModels = async (span: Span) =>
    (reading.depth === "full" && books.find(({ since }) => since === span.since)) ||
    readMonth(reading, span);
  const after = await withModels({ since: last.since, until: last.until });
  const before = await withModels(wholeMonth(monthBefore(last.month)));
  if (!after || !before?.lines.some(({ calls }) => calls > 0)) return null;
  const prices = createPriceBook(settings.prices);
  const at = Date.parse(before.until);
  return bridgeOf(before, after, (model) => prices.ratesFor({ model }, at, 0) ?? settings.weights);
}
