import { sumBy } from "@/lib/collections/groups";
import type { Book, Usage } from "./book";
import type { Terms } from "./charge";
import { Exchange } from "./exchange";
import { type Forecast, forecastRest } from "./forecast";
import { planFinder } from "./plans";
import { toCoin } from "./rounding";
import type { Budget } from "./settings";

/** Where a measure will stand at the end of the running month. */
export type Outlook = (scope: Pick<Budget, "of" | "group">) => Forecast | null;

/**
 * `month` holds the usage so far and the fees of the whole month, which are already certain.
 * Recent days are charged under today's plans, so that a plan that has just begun counts.
 */
export function outlookOf(
  month: Book,
  recent: readonly Usage[],
  terms: Terms,
  days: { since: string; today: string },
): Outlook {
  const exchange = new Exchange(month.currency, month.month, terms.rates);
  const planOf = planFinder(terms.settings.plans);
  const charged = recent.map(({ day, source, person, project, usd, unpricedCalls }) => {
    const apiEquivalent = exchange.convert(usd, "USD");
    const isCovered = planOf({ day: days.today, source, person, project }) !== undefined;
    const paid = isCovered ? 0 : apiEquivalent * (1 - (month.discounts[source] ?? 0));
    const lacks = { apiEquivalent: unpricedCalls > 0, paid: unpricedCalls > 0 && !isCovered };
    return { day, group: terms.groupOf(project), apiEquivalent, paid, lacks };
  });
  return ({ of, group }) => {
    const isInScope = (row: { group: string }) => group === undefined || row.group === group;
    const rows = charged.filter(isInScope);
    // Calls without a price would forecast that nothing more is spent.
    if (rows.every((row) => row[of] === 0) && rows.some(({ lacks }) => lacks[of])) return null;
    const spendOn = new Map<string, number>();
    for (const row of rows) {
      spendOn.set(row.day, (spendOn.get(row.day) ?? 0) + row[of]);
    }
    const rest = forecastRest(spendOn, days);
    const certain = sumBy(month.lines.filter(isInScope), ({ exact }) => exact[of]);
    const total = (amount: number) => toCoin(certain + amount, month.currency);
    return rest && { expected: total(rest.expected), low: total(rest.low), high: total(rest.high) };
  };
}
