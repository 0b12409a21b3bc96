import { addTokens, noTokens } from "@/lib/ledger/tokens";
import { monthOf } from "@/lib/time/zone";
import type { Book, Fee, Line, Usage } from "./book";
import { Exchange, type Rates } from "./exchange";
import { groupBy, sumBy } from "./group-by";
import { countDays, earlier, later, type Span, wholeMonth } from "./periods";
import { planFinder } from "./plans";
import type { FinanceSettings } from "./settings";

export interface Terms extends Pick<Book, "currency" | "timeZone" | "prices"> {
  settings: FinanceSettings;
  rates: Rates;
  groupOf(project: string): string;
}

type Names = Pick<Line, "month" | "source" | "person" | "project" | "group" | "model" | "role">;

function emptyLine(names: Names, billing: Line["billing"], fee: number | null): Line {
  return {
    month: names.month,
    source: names.source,
    person: names.person,
    project: names.project,
    group: names.group,
    model: names.model,
    role: names.role,
    billing,
    fee,
    tokens: noTokens(),
    calls: 0,
    unpricedCalls: 0,
    usd: 0,
    unlogged: 0,
    apiEquivalent: 0,
    paid: 0,
    withoutPlans: 0,
    exact: { apiEquivalent: 0, paid: 0, withoutPlans: 0 },
  };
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
    return [{ plan, since, until, share, seatFee }];
  });
}

/** By API-equivalent spend, or by calls where none of the usage has a price. */
function shareOut(fee: number, covered: readonly Line[]): void {
  const isPriced = covered.some(({ usd }) => usd > 0);
  const weightOf = (line: Line) => (isPriced ? line.usd : Math.max(1, line.calls));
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
  const feeOf = new Map(fees.map(({ plan }, index) => [plan, index]));
  const planOf = planFinder([...feeOf.keys()]);

  const byName = new Map<string, Line>();
  for (const used of usage) {
    const { source, person, project, model, role } = used;
    const plan = planOf(used);
    const fee = (plan && feeOf.get(plan)) ?? null;
    const name = `${fee}\0${source}\0${person}\0${project}\0${model}\0${role}`;
    let line = byName.get(name);
    if (!line) {
      const names = { month, source, person, project, group: terms.groupOf(project), model, role };
      const metered = discounts[source] === undefined ? "assumed" : "api";
      line = emptyLine(names, plan ? "plan" : metered, fee);
      byName.set(name, line);
    }
    addTokens(line.tokens, used.tokens);
    line.calls += used.calls;
    line.unpricedCalls += used.unpricedCalls;
    line.usd += used.usd;
    line.unlogged += exchange.convert(used.unloggedUsd, "USD");
  }

  const lines = [...byName.values()];
  for (const { exact, usd, source } of lines) {
    exact.apiEquivalent = exchange.convert(usd, "USD");
    exact.withoutPlans = exact.apiEquivalent * (1 - (discounts[source] ?? 0));
    exact.paid = exact.withoutPlans;
  }
  const coveredBy = groupBy(lines, ({ fee }) => fee);
  for (const [index, { plan, seatFee }] of fees.entries()) {
    const { source, person = "" } = plan;
    const nothing = { month, source, person, project: "", group: "", model: "", role: "" };
    const covered = coveredBy.get(index) ?? [emptyLine(nothing, "idle", index)];
    if (!coveredBy.has(index)) lines.push(...covered);
    shareOut(seatFee * plan.seats, covered);
  }
  const usdPer = exchange.used;
  return { ...span, month, currency, usdPer, timeZone, prices, discounts, fees, lines };
}
