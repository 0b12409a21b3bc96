import { sumBy } from "@/lib/collections/groups";
import type { Book, Fee, Line } from "./book";
import { countDays } from "./periods";
import { roundInTurn, toCoin } from "./rounding";

export type SeatVerdict = "idle" | "lapsed" | "cheaper-on-api" | "unpriced" | "pays";

/** Fewer days without a call may be no more than a holiday. */
const LEAST_IDLE_DAYS = 14;

export interface Seat {
  plan: string;
  source: string;
  /** Null for those seats of a shared plan that nobody used. */
  person: string | null;
  /** In the last month of the range in which it was paid for. */
  seats: number;
  /** Months with no calls, of those in which it ran for two weeks or more. */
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
  const users = Map.groupBy(used, ({ person }) => person);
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

const isIdle = ({ lines, of }: Holding) => lines.length === 0 && countDays(of) >= LEAST_IDLE_DAYS;

function judge(holdings: Holding[], excess: number): Pick<Seat, "verdict" | "saving"> {
  const sinceLastUse = holdings.slice(holdings.findLastIndex(({ lines }) => lines.length > 0) + 1);
  if (sinceLastUse.length === holdings.length) return { verdict: "idle", saving: excess };
  const hasUnpriced = holdings.some(({ lines }) => lines.some((line) => line.unpricedCalls > 0));
  if (sinceLastUse.some(isIdle)) {
    const unused = sumBy(sinceLastUse, ({ fee }) => fee);
    return { verdict: "lapsed", saving: hasUnpriced ? unused : Math.max(unused, excess) };
  }
  if (excess <= 0) return { verdict: "pays", saving: 0 };
  return hasUnpriced
    ? { verdict: "unpriced", saving: 0 }
    : { verdict: "cheaper-on-api", saving: excess };
}

function holdingsIn({ fees, lines, month, currency }: Book): Holding[] {
  const coveredBy = Map.groupBy(lines, ({ fee }) => fee);
  return fees.flatMap((fee, index) => holdingsOf(fee, month, coveredBy.get(index) ?? [], currency));
}

/** Every seat over the books' months, those that waste most first. */
export function seatsOf(books: readonly Book[], currency: string): Seat[] {
  const bySeat = Map.groupBy(books.flatMap(holdingsIn), ({ of: { plan }, person }) =>
    JSON.stringify([plan.name, plan.source, person]),
  );
  const seats = [...bySeat.values()].flatMap((holdings) => {
    const last = holdings.at(-1);
    if (!last) return [];
    const fee = sumBy(holdings, (holding) => holding.fee);
    const withoutPlans = sumBy(holdings, ({ lines }) => sumBy(lines, (line) => line.withoutPlans));
    const { verdict, saving } = judge(holdings, toCoin(fee - withoutPlans, currency));
    return {
      plan: last.of.plan.name,
      source: last.of.plan.source,
      person: last.person,
      seats: last.seats,
      idleMonths: new Set(holdings.filter(isIdle).map(({ month }) => month)).size,
      fee: toCoin(fee, currency),
      withoutPlans: toCoin(withoutPlans, currency),
      saving: toCoin(saving, currency),
      verdict,
    };
  });
  return seats.sort((a, b) => b.saving - a.saving || b.withoutPlans - a.withoutPlans);
}

/** Shared plans that more people used than they have seats, so that `paid` is probably too low. */
export function crowdedPlans(book: Book): { name: string; seats: number; users: number }[] {
  return book.fees
    .filter(({ plan, users }) => !plan.person && users > plan.seats)
    .map(({ plan, users }) => ({ name: plan.name, seats: plan.seats, users }));
}
