import { formatMonth } from "@/lib/format/dates";
import type { AllocationName } from "../allocation";
import { type Book, linesOf } from "../book";
import type { Statement } from "../statement";
import {
  ALLOCATION_LABELS,
  describeBridge,
  describeBudgets,
  describeForecast,
  describeSeats,
  leadOf,
} from "../wording";
import { type Sheet, sheetOf } from "./column";
import {
  adjustmentColumns,
  budgetColumns,
  causeColumns,
  causeRows,
  closingColumns,
  INVOICE_COLUMNS,
  reconciliationColumns,
  seatColumns,
} from "./review-columns";
import { chargeColumns, lineColumns, monthColumns, shareColumns } from "./spend-columns";

function describeMonthEnd({ forecast, currency }: Statement): string[] {
  if (!forecast?.paid || !forecast.apiEquivalent) return [];
  const paid = describeForecast(forecast.paid, currency);
  const apiEquivalent = describeForecast(forecast.apiEquivalent, currency);
  return [
    `Forecast for all of ${formatMonth(forecast.month)}, with 80% ranges: paid ${paid}, API-equivalent ${apiEquivalent}.`,
  ];
}

export function monthsSheet(statement: Statement): Sheet {
  const sheet = sheetOf("Statement", statement.months, monthColumns(statement));
  return { ...sheet, lead: leadOf(statement), notes: describeMonthEnd(statement) };
}

export function allocationSheet(statement: Statement, by: AllocationName): Sheet {
  const name = `By ${ALLOCATION_LABELS[by].toLowerCase()}`;
  return sheetOf(name, statement.allocation[by], shareColumns(statement, by));
}

export function chargesSheet(statement: Statement): Sheet {
  return sheetOf("Charges", statement.charges, chargeColumns(statement));
}

export function seatsSheet(statement: Statement): Sheet {
  const sheet = sheetOf("Seats", statement.seats, seatColumns(statement));
  return { ...sheet, lead: describeSeats(statement) };
}

export function budgetsSheet(statement: Statement): Sheet {
  const sheet = sheetOf("Budgets", statement.budgets, budgetColumns(statement));
  return { ...sheet, lead: describeBudgets(statement) };
}

export function linesSheet(statement: Statement, books: readonly Book[]): Sheet {
  const lines = linesOf(books);
  return sheetOf("Lines", lines, lineColumns(statement, lines));
}

function bridgeSheets({ bridge, currency }: Statement): Sheet[] {
  if (!bridge) return [];
  const rows = causeRows(bridge);
  const sheet = sheetOf("Why the month differs", rows, causeColumns(currency, rows));
  return [{ ...sheet, lead: describeBridge(bridge, currency) }];
}

/** What finance checks besides the totals. Those with nothing to show are left out. */
export function reviewSheets(statement: Statement): Sheet[] {
  const { currency, timeZone, reconciliation, invoices, adjustments, closings } = statement;
  return [
    seatsSheet(statement),
    budgetsSheet(statement),
    ...bridgeSheets(statement),
    sheetOf("Reconciliation", reconciliation, reconciliationColumns(currency)),
    sheetOf("Invoices", invoices, INVOICE_COLUMNS),
    sheetOf("Adjustments since closing", adjustments, adjustmentColumns(statement)),
    sheetOf("Closings", closings, closingColumns(timeZone)),
  ].filter(({ rows }) => rows.length > 0);
}

/** The full statement, short of its assumptions and its lines. */
export function statementSheets(statement: Statement): Sheet[] {
  const hasGroups = statement.allocation.group.some(({ key }) => key);
  const allocations = ["group", "project", "person", "model", "role"] as const;
  return [
    monthsSheet(statement),
    chargesSheet(statement),
    ...allocations.slice(hasGroups ? 0 : 1).map((by) => allocationSheet(statement, by)),
    ...reviewSheets(statement),
  ];
}
