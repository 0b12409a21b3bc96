import type { Book } from "./book";
import type { Exchange } from "./exchange";
import { figuresOf } from "./figures";
import type { Forecast } from "./forecast";
import type { Outlook } from "./outlook";
import { toCoin } from "./rounding";
import type { Budget, FinanceSettings } from "./settings";

export type BudgetState = "exceeded" | "heading-over" | "at-risk" | "within";

export interface BudgetUse {
  month: string;
  /** Null for all spend. */
  group: string | null;
  of: Budget["of"];
  amount: number;
  spent: number;
  /** Only while the month runs. */
  forecast: Forecast | null;
  state: BudgetState;
}

function stateOf(amount: number, spent: number, forecast: Forecast | null): BudgetState {
  if (spent > amount) return "exceeded";
  if (forecast && forecast.expected > amount) return "heading-over";
  return forecast && forecast.high > amount ? "at-risk" : "within";
}

export function budgetUsesIn(
  { month, lines, currency }: Book,
  settings: FinanceSettings,
  exchange: Exchange,
  outlook?: Outlook,
): BudgetUse[] {
  return settings.budgets
    .filter(({ from = month, to = month }) => from <= month && month <= to)
    .map((budget) => {
      const { of, group = null } = budget;
      const converted = exchange.convert(budget.amount, budget.currency ?? settings.currency);
      const amount = toCoin(converted, currency);
      const own = group === null ? lines : lines.filter((line) => line.group === group);
      const spent = figuresOf(own, currency)[of];
      const forecast = outlook?.(budget) ?? null;
      return { month, group, of, amount, spent, forecast, state: stateOf(amount, spent, forecast) };
    });
}
