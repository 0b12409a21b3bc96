import { sumBy } from "@/lib/collections/groups";
import type { Cell, Table } from "@/lib/format/table";
import { sumOf, TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { endOfDay, startOfDay } from "@/lib/time/zone";
import { type Book, type Fee, type Line, linesByCharge } from "../book";
import { figuresOf } from "../figures";
import { type Span, wholeMonth } from "../periods";
import { describeRates, sourceLabel } from "../wording";

const PROVIDERS: Partial<Record<string, string>> = {
  "claude-code": "Anthropic",
  codex: "OpenAI",
  gemini: "Google",
  copilot: "GitHub",
};

const tokenColumn = (name: string) => `x_${name.charAt(0).toUpperCase()}${name.slice(1)}Tokens`;

const COLUMNS = `BilledCost EffectiveCost ListCost ContractedCost BillingCurrency BillingAccountId
  BillingAccountName BillingPeriodStart BillingPeriodEnd ChargePeriodStart ChargePeriodEnd
  ChargeCategory ChargeClass ChargeFrequency ChargeDescription PricingQuantity PricingUnit
  ConsumedQuantity ConsumedUnit ProviderName PublisherName InvoiceIssuerName ServiceCategory
  ServiceSubcategory ServiceName x_Billing x_Plan x_Group x_Project x_Person x_Model x_Role x_Calls
  x_UnpricedCalls ${TOKEN_CLASSES.map(tokenColumn).join(" ")} x_Prices x_ExchangeRates x_TimeZone`.split(
  /\s+/,
);

type Row = Record<string, Cell | undefined>;

/** FOCUS periods are in UTC and exclude their end. */
function periodOf(name: string, { since, until }: Span, zone: string): Row {
  const utc = (instant: number) => new Date(instant).toISOString().replace(".000", "");
  return {
    [`${name}PeriodStart`]: utc(startOfDay(since, zone)),
    [`${name}PeriodEnd`]: utc(endOfDay(until, zone)),
  };
}

function sharedBy(book: Book, source: string, charged: Span): Row {
  const provider = PROVIDERS[source] ?? sourceLabel(source);
  return {
    BillingCurrency: book.currency,
    BillingAccountId: source,
    BillingAccountName: sourceLabel(source),
    ...periodOf("Billing", wholeMonth(book.month), book.timeZone),
    ...periodOf("Charge", charged, book.timeZone),
    ProviderName: provider,
    PublisherName: provider,
    InvoiceIssuerName: provider,
    ServiceCategory: "AI and Machine Learning",
    ServiceSubcategory: "Generative AI",
    ServiceName: sourceLabel(source),
    x_Prices: book.prices,
    x_ExchangeRates: describeRates(book.usdPer),
    x_TimeZone: book.timeZone,
  };
}

/** A fee is billed here, and takes effect on the usage that it covers, or here if there is none. */
function purchaseOf({ plan, share, seatFee }: Fee, covered: Line[], currency: string): Row {
  const { paid } = figuresOf(covered, currency);
  const isIdle = covered.some(({ billing }) => billing === "idle");
  const seats = seatFee > 0 ? sumBy(covered, ({ exact }) => exact.paid) / seatFee : plan.seats;
  return {
    BilledCost: paid,
    EffectiveCost: isIdle ? paid : 0,
    ListCost: paid,
    ContractedCost: paid,
    ChargeCategory: "Purchase",
    ChargeFrequency: "Recurring",
    ChargeDescription: `Plan fee: ${plan.name}`,
    PricingQuantity: Number((seats * share).toFixed(6)),
    PricingUnit: "Seat-Months",
    x_Billing: isIdle ? "idle" : "plan",
    x_Person: plan.person,
  };
}

function usageOf(line: Line): Row {
  return {
    BilledCost: line.fee === null ? line.paid : 0,
    EffectiveCost: line.paid,
    ListCost: line.apiEquivalent,
    ContractedCost: line.withoutPlans,
    ChargeCategory: "Usage",
    ChargeFrequency: "Usage-Based",
    ChargeDescription: `Tokens of ${line.model}`,
    PricingQuantity: sumOf(line.tokens),
    PricingUnit: "Tokens",
    ConsumedQuantity: sumOf(line.tokens),
    ConsumedUnit: "Tokens",
    x_Billing: line.billing,
    x_Group: line.group,
    x_Project: line.project,
    x_Person: line.person,
    x_Model: line.model,
    x_Role: line.role,
    x_Calls: line.calls,
    x_UnpricedCalls: line.unpricedCalls,
    ...Object.fromEntries(TOKEN_CLASSES.map((name) => [tokenColumn(name), line.tokens[name]])),
  };
}

function rowsOf(book: Book): Cell[][] {
  return [...linesByCharge(book)].flatMap(([key, lines]) => {
    const fee = typeof key === "number" ? book.fees[key] : undefined;
    const shared = sharedBy(book, fee?.plan.source ?? String(key), fee ?? book);
    shared.x_Plan = fee?.plan.name;
    const usage = lines.filter(({ billing }) => billing !== "idle").map(usageOf);
    const rows = fee ? [purchaseOf(fee, lines, book.currency), ...usage] : usage;
    return rows.map((row) => COLUMNS.map((name) => row[name] ?? shared[name] ?? null));
  });
}

/** The books in the columns of FOCUS 1.2. Billed and effective costs both add up to `paid`. */
export function focusOf(books: readonly Book[]): Table {
  const columns = COLUMNS.map((title) => ({ title, format: "text" as const }));
  return { columns, rows: books.flatMap(rowsOf) };
}
