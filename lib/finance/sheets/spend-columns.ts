import { labelOf, TOKEN_TERMS } from "@/lib/format/labels";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { ALLOCATIONS, type AllocationName, type Share, shareLabel } from "../allocation";
import type { Line } from "../book";
import type { Charge } from "../charges";
import { type Figures, knownMetered, knownPaid, knownSpend } from "../figures";
import type { MonthRow, Statement } from "../statement";
import {
  ALLOCATION_LABELS,
  BILLING_LABELS,
  FINANCE_TERMS,
  formatDiscount,
  MONTH_STATE_LABELS,
  periodLabel,
} from "../wording";
import { count, moneyIn, type RowColumn, text } from "./column";

export const TOTAL = { total: "Total" };
export const MINOR = { secondary: true };

function term(name: keyof typeof FINANCE_TERMS) {
  return { title: FINANCE_TERMS[name].label, explanation: FINANCE_TERMS[name].explanation };
}

function figureColumns({ currency, total }: Statement): RowColumn<Figures>[] {
  const money = { format: "money", currency } as const;
  return [
    { ...term("apiEquivalent"), ...money, value: knownSpend, total: knownSpend(total) },
    { ...term("paid"), ...money, value: knownPaid, total: knownPaid(total) },
    {
      ...term("multiple"),
      format: "multiple",
      value: (row) => (row.calls === 0 && row.paid === 0 ? "" : row.multiple),
      total: total.multiple,
      ...MINOR,
    },
  ];
}

function detailColumns({ currency, total }: Statement): RowColumn<Figures>[] {
  const money = moneyIn<Figures>(currency);
  const detail = (name: keyof Figures) => ({ total: total[name], csvOnly: true });
  const metered = (title: string, part: "metered" | "assumed") =>
    money(title, (row) => knownMetered(row, part), {
      total: knownMetered(total, part),
      csvOnly: true,
    });
  return [
    money("Plan fees", (row) => row.fees, detail("fees")),
    metered("By the token", "metered"),
    metered("Of which assumed", "assumed"),
    count("Calls", (row) => row.calls, detail("calls")),
    count("Unpriced calls", (row) => row.unpricedCalls, detail("unpricedCalls")),
  ];
}

export function monthColumns(statement: Statement): RowColumn<MonthRow>[] {
  const { currency, total, months, adjustments, group } = statement;
  const shown = (name: "exposure" | "annualised" | "shareOfSalary"): RowColumn<MonthRow> => ({
    ...term(name),
    ...(name === "shareOfSalary" ? { format: "percent" } : { format: "money", currency }),
    value: (row) => row[name] ?? "",
    total: total[name] ?? "",
    ...MINOR,
  });
  const adjusted = (title: string, name: "apiEquivalent" | "paid"): RowColumn<MonthRow> => ({
    ...moneyIn(currency, months)(title, (row) => row.adjustment?.[name] ?? 0, MINOR),
    value: (row) => row.adjustment?.[name] ?? "",
    explanation: "What later logs, prices or plans would add to a closed month.",
    csvOnly: name === "apiEquivalent",
  });
  return [
    text("Month", periodLabel, TOTAL),
    text("Status", (row: MonthRow) => MONTH_STATE_LABELS[row.state], MINOR),
    ...figureColumns(statement),
    ...(total.fees > 0 && !group ? [shown("exposure"), shown("annualised")] : []),
    ...(total.shareOfSalary === null ? [] : [shown("shareOfSalary")]),
    ...(adjustments.length > 0
      ? [
          adjusted("Paid adjustment", "paid"),
          adjusted("API-equivalent adjustment", "apiEquivalent"),
        ]
      : []),
    ...detailColumns(statement),
  ];
}

export function shareColumns(statement: Statement, by: AllocationName): RowColumn<Share>[] {
  const { paid } = statement.total;
  return [
    text(ALLOCATION_LABELS[by], (row: Share) => row.label, TOTAL),
    ...figureColumns(statement),
    {
      title: "Share of paid",
      format: "percent",
      value: (row) => (paid > 0 && knownPaid(row) !== null ? row.paid / paid : null),
      ...MINOR,
    },
    ...detailColumns(statement),
  ];
}

function describeCharge({ plan, person, discount }: Charge): string {
  if (plan !== null) return person ? `${plan}, ${person}` : plan;
  return discount ? `Tokens, ${formatDiscount(discount)} off` : "Tokens";
}

export function chargeColumns(statement: Statement): RowColumn<Charge>[] {
  return [
    text("Charge", describeCharge, TOTAL),
    text("Month", (row: Charge) => labelOf("month", row.month), {
      secondary: statement.months.length === 1,
    }),
    text("Source", (row: Charge) => labelOf("source", row.source), MINOR),
    text("Billing", (row: Charge) => BILLING_LABELS[row.billing], MINOR),
    ...figureColumns(statement),
  ];
}

export function lineColumns({ currency }: Statement, lines: readonly Line[]): RowColumn<Line>[] {
  const money = moneyIn(currency, lines);
  const named = (by: AllocationName) =>
    text(ALLOCATION_LABELS[by], (line: Line) => line[by] && shareLabel(by, line[by]));
  return [
    text("Month", (line: Line) => line.month, TOTAL),
    ...ALLOCATIONS.map(named),
    text("Billing", (line: Line) => BILLING_LABELS[line.billing]),
    money(FINANCE_TERMS.apiEquivalent.label, knownSpend),
    money(FINANCE_TERMS.paid.label, (line) =>
      line.fee === null && knownSpend(line) === null ? null : line.paid,
    ),
    count("Calls", (line: Line) => line.calls),
    count("Unpriced calls", (line: Line) => line.unpricedCalls, { csvOnly: true }),
    ...TOKEN_CLASSES.map((name) =>
      count(TOKEN_TERMS[name].label, (line: Line) => line.tokens[name], { csvOnly: true }),
    ),
  ];
}
