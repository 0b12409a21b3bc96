import { type Book, type Line, linesByCharge } from "./book";
import { isAllOfMonth } from "./periods";
import { roundInTurn } from "./rounding";

const isAtListPrice = ({ fee, exact }: Line) => fee === null && exact.paid === exact.apiEquivalent;

/**
 * Each group's lines stay together, within it each project's, and within that each person's. So
 * their cents are the same whether or not the lines are split by model and role.
 */
function byPayer(lines: Line[]): Line[][] {
  const split = (runs: Line[][], keyOf: (line: Line) => string) =>
    runs.flatMap((run) => [...Map.groupBy(run, keyOf).values()]);
  const groups = split([lines], ({ group }) => group);
  return split(
    split(groups, ({ project }) => project),
    ({ person }) => person,
  );
}

/**
 * Runs of lines. Each charge's stay together, so that a whole fee stays whole. Charges at list
 * price come first, where both columns round alike.
 */
function inRoundingOrder(books: readonly Book[]): Line[][] {
  const charges = books.flatMap((book) => [...linesByCharge(book).values()]);
  const atListPrice = charges.filter((lines) => lines.every(isAtListPrice));
  return [...new Set([...atListPrice, ...charges])].flatMap(byPayer);
}

function roundPool(books: readonly Book[], currency: string): void {
  const apiEquivalent = roundInTurn(currency);
  const paid = roundInTurn(currency);
  const discounted = roundInTurn(currency);
  const round = (line: Line) => {
    const { exact } = line;
    line.apiEquivalent = apiEquivalent(exact.apiEquivalent);
    line.paid = paid(exact.paid);
    if (line.fee === null) line.withoutPlans = line.paid;
    else if (exact.withoutPlans === exact.apiEquivalent) line.withoutPlans = line.apiEquivalent;
    else line.withoutPlans = discounted(exact.withoutPlans);
  };
  for (const run of inRoundingOrder(books)) run.forEach(round);
}

/**
 * Fills in each line's printed amounts. A whole month is rounded alone, so that it reads the same
 * on every statement; the part months at the ends of a range are rounded together.
 */
export function roundBooks(books: readonly Book[], currency: string, today: string): void {
  const pools = Map.groupBy(books, (book) => (isAllOfMonth(book, today) ? book.month : "ends"));
  for (const pool of pools.values()) roundPool(pool, currency);
}
