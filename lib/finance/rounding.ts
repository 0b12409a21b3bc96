import { remember } from "@/lib/collections/remember";

/** A half that floating point left a hair short still rounds up. */
const NUDGE = 1e-6;

export const decimalsOf = remember((currency: string) => {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
});

/** To the currency's smallest coin. It also clears the dust from a sum of rounded amounts. */
export function toCoin(amount: number, currency: string): number {
  const coins = 10 ** decimalsOf(currency);
  return Math.floor(amount * coins + 0.5 + NUDGE) / coins;
}

/**
 * Returns a function that rounds amounts one after another, carrying each remainder to the next.
 * So the results add up to the rounded total, and any unbroken run of them is within a coin.
 */
export function roundInTurn(currency: string): (amount: number) => number {
  const coins = 10 ** decimalsOf(currency);
  let carried = 0;
  return (amount) => {
    const due = amount * coins + carried;
    const rounded = amount === 0 ? 0 : Math.floor(due + 0.5 + NUDGE);
    carried = due - rounded;
    return rounded / coins;
  };
}
