import { sumBy } from "@/lib/collections/groups";
import { formatDay, formatMonth, formatRange } from "@/lib/format/dates";
import { DIMENSION_LABELS, labelOf, type Term } from "@/lib/format/labels";
import { countOf, formatMoney, formatMultiple, formatPercent } from "@/lib/format/numbers";
import type { AllocationName } from "./allocation";
import type { Billing } from "./book";
import type { Bridge, Cause } from "./bridge";
import type { BudgetState, BudgetUse } from "./budgets";
import type { Rates } from "./exchange";
import { knownPaid, knownSpend } from "./figures";
import type { Forecast } from "./forecast";
import { type Span, wholeMonth } from "./periods";
import { toCoin } from "./rounding";
import type { SeatVerdict } from "./seats";
import type { MonthState, Statement } from "./statement";

export const FINANCE_TERMS = {
  apiEquivalent: {
    label: "API-equivalent",
    explanation:
      "Every logged call at its model's list price on the day, with no plan or discount.",
  },
  paid: {
    label: "Paid",
    explanation:
      "Plan fees, prorated by day, plus usage outside plans at its API price less any discount. A fee is shared over the usage that it covers by API-equivalent spend.",
  },
  multiple: { label: "Multiple", explanation: "API-equivalent divided by paid." },
  exposure: {
    label: "Exposure",
    explanation:
      "How much more the same work would cost if plans ended: its API price less any discount, less the fees. It is negative where plans cost more than they save.",
  },
  annualised: {
    label: "Exposure a year",
    explanation: "The exposure of these days, from the first log on, scaled to 365 days.",
  },
  shareOfSalary: {
    label: "Share of salary",
    explanation: "A year's exposure for one seat, divided by the salary that you entered.",
  },
} satisfies Record<string, Term>;

export const CAUSE_TERMS: Record<Cause, Term> = {
  volume: { label: "Volume", explanation: "More or fewer tokens, on the earlier month's terms." },
  modelMix: { label: "Model mix", explanation: "Tokens moving to dearer or cheaper models." },
  cache: {
    label: "Cache hit rate",
    explanation: "More or less context read from the cache, which is far cheaper than sending it.",
  },
  price: {
    label: "Price",
    explanation:
      "What a model's tokens cost: list prices, fast mode, long contexts, cache lifetimes.",
  },
  exchangeRate: { label: "Exchange rate", explanation: "The same dollars at another rate." },
};

export const ALLOCATION_LABELS: Record<AllocationName, string> = {
  ...DIMENSION_LABELS,
  group: "Client or cost centre",
};

export const BILLING_LABELS: Record<Billing, string> = {
  plan: "Plan",
  idle: "Plan, unused",
  api: "API",
  assumed: "API, assumed",
};

export const MONTH_STATE_LABELS: Record<MonthState, string> = {
  closed: "Closed",
  open: "Open",
  running: "So far",
  part: "Part month",
};

export const SEAT_VERDICT_LABELS: Record<SeatVerdict, string> = {
  idle: "Idle",
  lapsed: "Idle lately",
  "cheaper-on-api": "Cheaper on the API",
  unpriced: "Has unpriced calls",
  pays: "Pays for itself",
};

export const BUDGET_STATE_LABELS: Record<BudgetState, string> = {
  exceeded: "Exceeded",
  "heading-over": "Heading over",
  "at-risk": "At risk",
  within: "Within budget",
};

/** In full, so that a reader can work out the paid amount from it. */
export function formatDiscount(discount: number): string {
  return discount.toLocaleString("en-US", { style: "percent", maximumFractionDigits: 6 });
}

export const sourceLabel = (source: string | null) =>
  source === null ? "All sources" : labelOf("source", source);

export function budgetLabel({ group, of }: Pick<BudgetUse, "of"> & { group?: string | null }) {
  return `${group ?? "All spend"}, ${of === "paid" ? "paid" : "API-equivalent"}`;
}

/** `Jun 2026` for a whole month, else its days. */
export function periodLabel({ since, until }: Span): string {
  const month = wholeMonth(since.slice(0, 7));
  const isMonth = since === month.since && until === month.until;
  return isMonth ? formatMonth(since) : formatRange(since, until);
}

export function describeRates(usdPer: Rates): string {
  const rates = Object.entries(usdPer).map(([currency, rate]) => `1 ${currency} = ${rate} USD`);
  return rates.join(" and ") || "None needed";
}

export function describeForecast({ expected, low, high }: Forecast, currency: string): string {
  const [middle, least, most] = [expected, low, high].map((each) => formatMoney(each, currency));
  return low === high ? `${middle}` : `${middle} (${least} to ${most})`;
}

export function describeBridge({ before, after }: Bridge, currency: string): string {
  const fromTo = (print: (end: Bridge["after"]) => string) => `${print(before)} to ${print(after)}`;
  const spend = fromTo(({ apiEquivalent, month, until }) => {
    const period = periodLabel({ since: `${month}-01`, until });
    return `${formatMoney(apiEquivalent, currency)} in ${period}`;
  });
  const hasRates = before.cacheHitRate !== null && after.cacheHitRate !== null;
  const rates = fromTo(({ cacheHitRate }) => formatPercent(cacheHitRate));
  return `API-equivalent spend went from ${spend}${hasRates ? `, and the cache hit rate from ${rates}` : ""}.`;
}

export function describeSeats({ seats, currency }: Statement): string {
  const judged = (verdict: SeatVerdict) => seats.filter((seat) => seat.verdict === verdict);
  const idle = sumBy([...judged("idle"), ...judged("lapsed")], (seat) => seat.seats);
  const cheaper = judged("cheaper-on-api").length;
  if (idle + cheaper === 0) return "No seat was idle, and none would have been cheaper on the API.";
  const findings = [
    idle > 0 && `${countOf(idle, "seat")} lay idle`,
    cheaper > 0 && `${countOf(cheaper, "seat")} would have been cheaper on the API`,
  ];
  const saving = formatMoney(
    sumBy(seats, (seat) => seat.saving),
    currency,
  );
  return `${findings.filter(Boolean).join(", and ")}: ${saving} could have been saved.`;
}

export function describeBudgets({ budgets, currency }: Statement): string {
  const over = budgets.filter(({ state }) => state === "exceeded");
  const heading = budgets.filter(({ state }) => state === "heading-over").length;
  const warning =
    heading > 0 ? ` ${countOf(heading, "budget is", "budgets are")} heading over.` : "";
  const latest = over.at(-1);
  if (!latest) return `No budget is exceeded.${warning}`;
  const excess = formatMoney(latest.spent - latest.amount, currency);
  const times =
    over.length > 1
      ? `Budgets were exceeded ${over.length} times, most recently`
      : "A budget was exceeded";
  return `${times} in ${formatMonth(latest.month)}, by ${excess} (${budgetLabel(latest)}).${warning}`;
}

export function leadOf(statement: Statement): string {
  const { total, currency, group, months } = statement;
  const closed = months.every(({ state }) => state === "closed") && "closed";
  const period = [group, periodLabel(statement), closed].filter(Boolean).join(", ");
  const paid = formatMoney(total.paid, currency);
  if (total.calls === 0) return `${period}: no calls are logged, and ${paid} was paid.`;
  const spend = knownSpend(total);
  const usage =
    spend === null
      ? `${countOf(total.calls, "call")} with no price`
      : `usage worth ${formatMoney(spend, currency)} at API prices`;
  if (knownPaid(total) === null) return `${period}: what was paid for ${usage} is unknown.`;
  const isAllAssumed = total.assumed > 0 && total.assumed === total.paid;
  const assumed =
    total.assumed > 0 ? `, ${formatMoney(total.assumed, currency)} of it assumed,` : "";
  const verb = isAllAssumed ? "is assumed to be paid" : `was paid${assumed}`;
  const multiple =
    total.multiple === null ? "" : `, a multiple of ${formatMultiple(total.multiple)}`;
  const size = formatMoney(Math.abs(total.exposure), currency);
  const isKnown =
    total.exposure !== 0 && !group && (total.exposure > 0 || total.unpricedCalls === 0);
  // With a discount, exposure is not the difference between the two amounts just given.
  const isDiscounted = toCoin(total.apiEquivalent - total.paid - total.exposure, currency) > 0;
  const terms = isDiscounted ? ", and with your API discounts," : "";
  const exposure = ` Without plans${terms} it would have cost ${size} ${total.exposure > 0 ? "more" : "less"}.`;
  return `${period}: ${paid} ${verb} for ${usage}${multiple}.${isKnown ? exposure : ""}`;
}

/** What a reader must know before relying on the figures. */
export function caveatsOf({ gaps, total, currency, months }: Statement): string[] {
  const money = (amount: number) => formatMoney(amount, currency);
  const crowded = new Map(gaps.crowdedPlans.map((plan) => [plan.name, plan]));
  return [
    gaps.isStale && "Logs are being priced again, so these figures may still move.",
    gaps.feesBefore !== null &&
      `Logs start on ${formatDay(gaps.feesBefore)}. Earlier months have fees but no known usage, which lowers the multiple and makes seats look idle.`,
    gaps.futureLog !== null &&
      `Some logs are dated after today, up to ${formatDay(gaps.futureLog)}, and are left out. A machine's clock may be wrong.`,
    total.assumed > 0 &&
      `${money(total.assumed)} of paid is assumed: ${gaps.assumedSources.map(sourceLabel).join(", ")} usage outside any plan counts at API prices until you say how it is billed.`,
    gaps.unpricedModels.length > 0 &&
      `No price for ${gaps.unpricedModels.join(", ")}: ${countOf(total.unpricedCalls, "call")} left out of every amount.`,
    gaps.unlogged > 0 &&
      `The logs omit an estimated ${money(gaps.unlogged)} more at API prices, which no amount includes.`,
    ...Array.from(
      crowded.values(),
      ({ name, month, users, seats }) =>
        `${users} people used ${name} in ${formatMonth(month)}, but it has ${countOf(seats, "seat")}. Paid is too low if each has their own.`,
    ),
    ...months.map(
      ({ month, translatedFrom }) =>
        translatedFrom !== null &&
        `${formatMonth(month)} was closed in ${translatedFrom}, and is converted at that month's rates.`,
    ),
  ].filter((note) => note !== false);
}
