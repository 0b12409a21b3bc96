import { sumBy } from "@/lib/collections/groups";
import { addTokens, noTokens } from "@/lib/ledger/tokens";
import { monthOf } from "@/lib/time/zone";
import type { Book, Fee, Line, Usage } from "./book";
import { Exchange, type Rates } from "./exchange";
import { countDays, earlier, later, type Span, wholeMonth } from "./periods";
import { planFinder } from "./plans";
import type { FinanceSettings } from "./settings";

export interface Terms extends Pick<Book, "currency" | "timeZone" | "prices"> {
  settings: FinanceSettings;
  rates: Rates;
  groupOf(project: string): string;
}

function lineOf(
  used: Usage,
  { groupOf }: Terms,
  billing: Line["billing"],
  fee: number | null,
): Line {
  return {
    month: monthOf(used.day),
    source: used.source,
    person: used.person,
    project: used.project,
    group: billing === "idle" ? "" : groupOf(used.project),
    model: used.model ?? "",
    role: used.role ?? "",
    billing,
    fee,
    tokens: used.tokens,
    calls: used.calls,
    unpricedCalls: used.unpricedCalls,
    usd: used.usd,
    unlogged: used.unloggedUsd,
    apiEquivalent: 0,
    paid: 0,
    withoutPlans: 0,
    exact: { apiEquivalent: 0, paid: 0, withoutPlans: 0 },
  };
}

function noUsage({ plan: { source, person = "" }, since }: Fee): Usage {
  const counts = { calls: 0, unpricedCalls: 0, addedTokens: 0, missingWorkers: 0 };
  return {
    day: since,
    source,
    person,
    project: "",
    tokens: noTokens(),
    usd: 0,
    unloggedUsd: 0,
    ...counts,
  };
}

function join(line: Line, used: Usage): void {
  line.tokens = { ...line.tokens };
  addTokens(line.tokens, used.tokens);
  line.calls += used.calls;
  line.unpricedCalls += used.unpricedCalls;
  line.usd += used.usd;
  line.unlogged += used.unloggedUsd;
}

/** Each stretch of usage under its fee, with stretches that differ only in their days joined. */
function linesUnder(fees: readonly Fee[], usage: readonly Usage[], since: string, terms: Terms) {
  const discounts: Book["discounts"] = terms.settings.apiDiscount;
  const feeOf = new Map(fees.map(({ plan }, index) => [plan, index]));
  const planOf = planFinder([...feeOf.keys()]);
  const cut = new Set(usage.filter(({ day }) => day !== since).map(({ person }) => person));
  const lines = new Map<string | number, Line>();
  for (const [index, used] of usage.entries()) {
    const { source, person, project, model, role } = used;
    const plan = planOf(used);
    const fee = (plan && feeOf.get(plan)) ?? null;
    const key = cut.has(person) ? [fee, source, person, project, model, role].join("\0") : index;
    const known = lines.get(key);
    const metered = discounts[source] === undefined ? "assumed" : "api";
    if (known) join(known, used);
    else lines.set(key, lineOf(used, terms, plan ? "plan" : metered, fee));
  }
  return [...lines.values()];
}

function feesIn(span: Span, { plans, currency }: FinanceSettings, exchange: Exchange): Fee[] {
  const daysInMonth = countDays(wholeMonth(monthOf(span.since)));
  return plans.flatMap((given) => {
    const since = later(given.from, span.since);
    const until = earlier(given.to ?? span.until, span.until);
    if (since > until) return [];
    const plan = { ...given, currency: given.currency ?? currency };
    const share = countDays({ since, until }) / daysInMonth;
    const seatFee = exchange.convert(plan.monthlyPrice * share, plan.currency);
    return [{ plan, since, until, share, seatFee, users: 0 }];
  });
}

/** By API-equivalent spend, or by calls where none of the usage has a price. */
function shareOut(fee: number, covered: readonly Line[]): void {
  const measure = (["usd", "calls"] as const).find((name) =>
    covered.some((line) => line[name] > 0),
  );
  const weightOf = (line: Line) => (measure ? line[measure] : 1);
  const whole = sumBy(covered, weightOf);
  for (const line of covered) line.exact.paid = (fee * weightOf(line)) / whole;
}

/** What was paid for the usage of a span within one month. The lines are not yet rounded. */
export function charge(span: Span, usage: readonly Usage[], terms: Terms): Book {
  const { settings, currency, timeZone, prices } = terms;
  const month = monthOf(span.since);
  const exchange = new Exchange(currency, month, terms.rates);
  const discounts: Book["discounts"] = settings.apiDiscount;
  const fees = feesIn(span, settings, exchange);
  const lines = linesUnder(fees, usage, span.since, terms);
  for (const line of lines) {
    const { exact } = line;
    line.unlogged = exchange.convert(line.unlogged, "USD");
    exact.apiEquivalent = exchange.convert(line.usd, "USD");
    exact.withoutPlans = exact.apiEquivalent * (1 - (discounts[line.source] ?? 0));
    exact.paid = exact.withoutPlans;
  }
  const coveredBy = Map.groupBy(lines, ({ fee }) => fee);
  for (const [index, fee] of fees.entries()) {
    const used = coveredBy.get(index);
    const covered = used ?? [lineOf(noUsage(fee), terms, "idle", index)];
    if (!used) lines.push(...covered);
    fee.users = new Set(used?.map(({ person }) => person)).size;
    shareOut(fee.seatFee * fee.plan.seats, covered);
  }
  const usdPer = exchange.used;
  return { ...span, month, currency, usdPer, timeZone, prices, discounts, fees, lines };
}
