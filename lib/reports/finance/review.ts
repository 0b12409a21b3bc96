import type { Book } from "@/lib/finance/book";
import { budgetUsesIn } from "@/lib/finance/budgets";
import { Exchange } from "@/lib/finance/exchange";
import { isAllOfMonth } from "@/lib/finance/periods";
import { reconcile } from "@/lib/finance/reconcile";
import type { Page } from "@/lib/finance/statement";
import { readInvoices } from "@/lib/store/finance/invoices";
import { monthOf } from "@/lib/time/zone";
import { readBridge } from "./bridge";
import { readOutlook } from "./outlook";
import { type Reading, termsOf } from "./pages";

/** Returns each book's exchange. The rates that it uses are printed with the book's own. */
export function exchangesOf(reading: Reading): (book: Book) => Exchange {
  const termsIn = termsOf(reading);
  return (book) =>
    new Exchange(book.currency, book.month, termsIn(book.month, book).rates, book.usdPer);
}

/** What is held against whole months of all spend. */
export async function readReview(reading: Reading, pages: readonly Page[], firstLog: string) {
  const { sql, today, settings } = reading;
  const books = pages.map(({ book }) => book).filter((book) => isAllOfMonth(book, today));
  const month = monthOf(today);
  const isRunning = books.some((book) => book.month === month);
  const needsOutlook =
    isRunning && (reading.depth !== "totals" || settings.finance.budgets.length > 0);
  const outlook = needsOutlook ? await readOutlook(reading, firstLog) : undefined;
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
    bridge: reading.depth === "totals" ? null : await readBridge(reading, pages),
    invoices,
    reconciliation: books.flatMap((book) => {
      const own = invoices.filter((invoice) => invoice.month === book.month);
      return reconcile(book, own, exchangeOf(book));
    }),
  };
}
