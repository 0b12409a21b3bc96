import { type Book, type Line, linesOf } from "./book";
import { groupBy } from "./group-by";
import { isAllOfMonth } from "./periods";
import { roundInTurn } from "./rounding";

const isAtListPrice = ({ fee, exact }: Line) => fee === null && exact.paid === exact.apiEquivalent;

/**
 * Lines at list price come first, where both columns round alike. Then each fee's lines stay
 * together, so that a whole fee stays whole, and within it each group's and each project's.
 */
function inRoundingOrder(lines: Line[]): Line[] {
  const keyOf = (line: Line) =>
    `${Number(!isAtListPrice(line))} ${line.month} ${line.fee} ${line.source}\0${line.group}\0${line.project}`;
  const runs = [...groupBy(lines, keyOf)].sort(([first], [second]) => (first < second ? -1 : 1));
  return runs.flatMap(([, run]) => run);
}

function roundLines(lines: Line[], currency: string): void {
  const apiEquivalent = roundInTurn(currency);
  const paid = roundInTurn(currency);
  const discounted = roundInTurn(currency);
  for (const line of inRoundingOrder(lines)) {
    const { exact } = line;
    line.apiEquivalent = apiEquivalent(exact.apiEquivalent);
    line.paid = paid(exact.paid);
    if (line.fee === null) line.withoutPlans = line.paid;
    else if (exact.withoutPlans === exact.apiEquivalent) line.withoutPlans = line.apiEquivalent;
    else line.withoutPlans = discounted(exact.withoutPlans);
  }
}

/**
 * Fills in each line's printed amounts. A whole month is rounded alone, so that it reads the same
 * on every statement; the part months at the ends of a range are rounded together.
 */
export function roundBooks(books: readonly Book[], currency: string, today: string): void {
  const pools = groupBy(books, (book) => (isAllOfMonth(book, today) ? book.month : "ends"));
  for (const pool of pools.values()) roundLines(linesOf(pool), currency);
}
