import { UserError } from "@/lib/errors/user-error";
import { formatMonth } from "@/lib/format/dates";
import type { FinanceSettings } from "./settings";

/** Dollars per unit of each currency. */
export type Rates = Record<string, number>;

export function ratesIn({ usdPer, monthlyUsdPer }: FinanceSettings, month: string): Rates {
  return { ...usdPer, ...monthlyUsdPer[month] };
}

/** Turns one month's amounts into one currency, and remembers the rates that it needed. */
export class Exchange {
  readonly used: Rates;
  readonly currency: string;
  readonly #month: string;
  readonly #rates: Rates;

  constructor(currency: string, month: string, rates: Rates, used: Rates = {}) {
    this.used = used;
    this.currency = currency;
    this.#month = month;
    this.#rates = rates;
  }

  convert(amount: number, from: string): number {
    if (from === this.currency || amount === 0) return amount;
    return (amount * this.#usdPer(from)) / this.#usdPer(this.currency);
  }

  #usdPer(currency: string): number {
    if (currency === "USD") return 1;
    const rate = this.#rates[currency];
    if (rate === undefined) {
      throw new UserError(
        `There is no exchange rate for ${currency} in ${formatMonth(this.#month)}. Say how many dollars one ${currency} buys: under Billing on the Finance page, or with outlay config set finance.usdPer.${currency} RATE`,
      );
    }
    this.used[currency] = rate;
    return rate;
  }
}
