import type { Book, Fee, Line } from "./book";
import { groupBy, sumBy } from "./group-by";
import { countDays } from "./periods";
import { roundInTurn, toCoin } from "./rounding";

export type SeatVerdict = "idle" | "cheaper-on-api" | "unpriced" | "pays";

export interface Seat {
  plan: string;
  source: string;
  /** Null for those seats of a shared plan that nobody used. */
  person: string | null;
  /** In the last month of the range in which it was paid for. */
  seats: number;
  /** Months in which it had no calls. */
  idleMonths: number;
  fee: number;
  /** Its usage at API prices, less any discount. */
  withoutPlans: number;
  /** What giving it up would have saved. */
  saving: number;
  verdict: SeatVerdict;
}

interface Holding extends Pick<Seat, "person" | "seats" | "fee"> {
  of: Fee;
  month: string;
  lines: Line[];
}

/** Each person who used a shared plan holds one seat, or an equal part of too few. */
function holdingsOf(of: Fee, month: string, covered: Line[], currency: string): Holding[] {
  const { plan } = of;
  const used = covered.filter(({ billing }) => billing === "plan");
  const users = groupBy(used, ({ person }) => person);
  const paid = sumBy(covered, (line) => line.paid);
  const round = roundInTurn(currency);
  const holding = (person: string | null, seats: number, lines: Line[]) => {
    return { of, month, person, seats, lines, fee: round((paid * seats) / plan.seats) };
  };
  if (plan.person) return [holding(plan.person, plan.seats, used)];
  const each = Math.min(1, plan.seats / users.size);
  const held = Array.from(users, ([person, lines]) => holding(person, each, lines));
  const spare = plan.seats - users.size;
  return spare > 0 ? [...held, holding(null, spare, [])] : held;
}

function verdictOf(lines: Line[], saving: number): SeatVerdict {
  if (lines.length === 0) return "idle";
  if (saving <= 0) return "pays";
  return lines.some(({ unpricedCalls }) => unpricedCalls > 0) ? "unpriced" : "cheaper-on-api";
}

function holdingsIn({ fees, lines, month, currency }: Book): Holding[] {
  const coveredBy = groupBy(lines, ({ fee }) => fee);
  return fees.flatMap((fee, index) => holdingsOf(fee, month, coveredBy.get(index) ?? [], currency));
}

/** Every seat over the books' months, those that waste most first. */
export function seatsOf(books: readonly Book[], currency: string): Seat[] {
  const bySeat = groupBy(books.flatMap(holdingsIn), ({ of: { plan }, person }) =>
    JSON.stringify([plan.name, plan.source, person]),
  );
  const seats = [...bySeat.values()].flatMap((holdings) => {
    const last = holdings.at(-1);
    if (!last) return [];
    const lines = holdings.flatMap((holding) => holding.lines);
    const fee = sumBy(holdings, (holding) => holding.fee);
    const withoutPlans = sumBy(lines, (line) => line.withoutPlans);
    const saving = toCoin(fee - withoutPlans, currency);
    const verdict = verdictOf(lines, saving);
    const idle = holdings.filter((holding) => holding.lines.length === 0);
    return {
      plan: last.of.plan.name,
      source: last.of.plan.source,
      person: last.person,
      seats: last.seats,
      idleMonths: new Set(idle.map(({ month }) => month)).size,
      fee: toCoin(fee, currency),
      withoutPlans: toCoin(withoutPlans, currency),
      saving: verdict === "unpriced" ? 0 : Math.max(0, saving),
      verdict,
    };
  });
  return seats.sort((a, b) => b.saving - a.saving || b.withoutPlans - a.withoutPlans);
}

function countUsers({ fees, lines }: Book): { fee: Fee; users: number }[] {
  const used = lines.filter(({ billing }) => billing === "plan");
  const coveredBy = groupBy(used, ({ fee }) => fee);
  return fees.map((fee, index) => ({
    fee,
    users: new Set(coveredBy.get(index)?.map(({ person }) => person)).size,
  }));
}

/** A day of one person on a plan, or of a spare seat, counts one. */
export function countSeatDays(book: Book): number {
  return sumBy(
    countUsers(book),
    ({ fee, users }) => Math.max(fee.plan.seats, users) * countDays(fee),
  );
}

/** Shared plans that more people used than they have seats, so that `paid` is probably too low. */
export function crowdedPlans(book: Book): { name: string; seats: number; users: number }[] {
  return countUsers(book)
    .filter(({ fee, users }) => !fee.plan.person && users > fee.plan.seats)
    .map(({ fee, users }) => ({ name: fee.plan.name, seats: fee.plan.seats, users }));
}
