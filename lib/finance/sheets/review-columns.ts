import { formatInstant, formatMonth } from "@/lib/format/dates";
import { labelOf } from "@/lib/format/labels";
import { countOf, formatMoney } from "@/lib/format/numbers";
import { shareLabel } from "../allocation";
import { type Bridge, CAUSES } from "../bridge";
import type { BudgetUse } from "../budgets";
import type { Adjustment, Closing } from "../closing";
import type { Invoice, Reconciliation } from "../reconcile";
import type { Seat } from "../seats";
import type { Statement } from "../statement";
import {
  ALLOCATION_LABELS,
  BUDGET_STATE_LABELS,
  budgetLabel,
  CAUSE_TERMS,
  SEAT_VERDICT_LABELS,
  sourceLabel,
} from "../wording";
import { count, moneyIn, type RowColumn, text } from "./column";
import { MINOR, TOTAL } from "./spend-columns";

const MONTH = text("Month", ({ month }: { month: string }) => formatMonth(month));
const SOURCE = text("Source", ({ source }: { source: string | null }) => sourceLabel(source));

function seatLabel({ person, seats }: Pick<Seat, "person" | "seats">): string {
  return person === null ? countOf(seats, "unused seat") : labelOf("person", person);
}

export function seatColumns({ currency, seats, months }: Statement): RowColumn<Seat>[] {
  const money = moneyIn(currency, seats);
  return [
    text("Seat", seatLabel, TOTAL),
    text("Plan", (seat: Seat) => seat.plan, MINOR),
    text("Verdict", (seat: Seat) => SEAT_VERDICT_LABELS[seat.verdict]),
    money("Fee", (seat) => seat.fee, MINOR),
    money("On the API", (seat) => seat.withoutPlans, {
      explanation: "The seat's usage at API prices, less any discount.",
      ...MINOR,
    }),
    money("Could save", (seat) => seat.saving),
    count("Idle months", (seat: Seat) => seat.idleMonths, { ...MINOR, csvOnly: months.length < 2 }),
  ];
}

export function budgetColumns({ currency, budgets, months }: Statement): RowColumn<BudgetUse>[] {
  const money = moneyIn<BudgetUse>(currency);
  const forecast = (title: string, name: "expected" | "low" | "high"): RowColumn<BudgetUse> => ({
    ...money(title, () => null, MINOR),
    value: (use) => use.forecast?.[name] ?? "",
    csvOnly: !budgets.some((use) => use.forecast),
  });
  return [
    text("Budget", budgetLabel),
    { ...MONTH, secondary: months.length === 1 },
    text("Status", (use: BudgetUse) => BUDGET_STATE_LABELS[use.state]),
    money("Limit", (use) => use.amount, MINOR),
    money("Spent", (use) => use.spent),
    forecast("Forecast", "expected"),
    forecast("Low", "low"),
    forecast("High", "high"),
  ];
}

export interface CauseRow {
  label: string;
  explanation: string;
  amount: number;
}

export function causeRows({ causes }: Bridge): CauseRow[] {
  const shown = CAUSES.filter((cause) => cause !== "exchangeRate" || causes[cause] !== 0);
  return shown.map((cause) => ({ ...CAUSE_TERMS[cause], amount: causes[cause] }));
}

export function causeColumns(currency: string, rows: CauseRow[]): RowColumn<CauseRow>[] {
  return [
    text("Cause", (row: CauseRow) => row.label, { total: "Difference" }),
    text("Meaning", (row: CauseRow) => row.explanation, MINOR),
    moneyIn(currency, rows)("Effect", (row) => row.amount),
  ];
}

export function reconciliationColumns(currency: string): RowColumn<Reconciliation>[] {
  const money = moneyIn<Reconciliation>(currency);
  return [
    MONTH,
    SOURCE,
    money("Invoiced", (row) => row.invoiced, MINOR),
    money("Paid", (row) => row.paid, MINOR),
    money("Gap", (row) => row.gap, {
      explanation: "Invoiced, less what Outlay works out as paid.",
    }),
    money("Unlogged estimate", (row) => row.unlogged, {
      explanation: "Work billed by the token that the logs are known to omit.",
      ...MINOR,
    }),
    money("Unexplained", (row) => row.unexplained, {
      explanation:
        "The gap less that estimate. Look for unpriced calls, machines whose logs are missing, tax, and other use of the same account.",
    }),
    count("Unpriced calls", (row: Reconciliation) => row.unpricedCalls, MINOR),
  ];
}

/** Each row has its own currency, so spreadsheets also get a plain number beside its code. */
export const INVOICE_COLUMNS: RowColumn<Invoice>[] = [
  MONTH,
  SOURCE,
  text("Reference", (invoice: Invoice) => invoice.reference, MINOR),
  text("Total", (invoice: Invoice) => formatMoney(invoice.amount, invoice.currency)),
  text("Amount", (invoice: Invoice) => invoice.amount, { csvOnly: true }),
  text("Currency", (invoice: Invoice) => invoice.currency, { csvOnly: true }),
  text("Id", (invoice: Invoice) => invoice.id),
];

export function adjustmentColumns({ currency, adjustments }: Statement): RowColumn<Adjustment>[] {
  const money = moneyIn(currency, adjustments);
  return [
    { ...MONTH, ...TOTAL },
    text("Project", (row: Adjustment) => labelOf("project", row.project)),
    text(ALLOCATION_LABELS.group, (row: Adjustment) => shareLabel("group", row.group), MINOR),
    count("Calls", (row: Adjustment) => row.calls, MINOR),
    money("API-equivalent", (row) => row.apiEquivalent),
    money("Paid", (row) => row.paid),
  ];
}

export function closingColumns(zone: string): RowColumn<Closing>[] {
  const signed = (at: string | null, who: string | null) =>
    at === null ? "" : `${formatInstant(at, zone)}${who ? ` by ${who}` : ""}`;
  return [
    MONTH,
    text("Closed", (row: Closing) => signed(row.closedAt, row.closedBy)),
    text("Paid then", (row: Closing) => formatMoney(row.paid, row.currency), MINOR),
    text("Reopened", (row: Closing) => signed(row.reopenedAt, row.reopenedBy)),
    text("Reason", (row: Closing) => row.reason ?? "", MINOR),
  ];
}
