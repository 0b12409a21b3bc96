import { type Billing, type Book, linesByCharge } from "./book";
import { type Figures, figuresOf } from "./figures";

/** One thing that a provider bills in a month: a plan's fee, or a source's tokens. */
export interface Charge extends Figures {
  month: string;
  source: string;
  billing: Billing;
  /** Null for tokens. */
  plan: string | null;
  /** Whose plan it is. Null for a shared plan, and for tokens. */
  person: string | null;
  /** For tokens. */
  discount: number | null;
}

export function chargesIn(book: Book): Charge[] {
  const { month, fees, discounts, currency } = book;
  const charges = [...linesByCharge(book).values()].flatMap((own) => {
    const [first] = own;
    if (!first) return [];
    const { source, billing, fee } = first;
    const plan = fee === null ? undefined : fees[fee]?.plan;
    const discount = plan ? null : (discounts[source] ?? 0);
    const names = { plan: plan?.name ?? null, person: plan?.person ?? null };
    return { month, source, billing, ...names, discount, ...figuresOf(own, currency) };
  });
  return charges.sort((a, b) => b.paid - a.paid);
}
