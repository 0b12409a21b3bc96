import { formatMonth, formatRange } from "@/lib/format/dates";
import { countOf, formatMoney } from "@/lib/format/numbers";
import type { Book } from "../book";
import { describePlan } from "../plans";
import type { Statement } from "../statement";
import { caveatsOf, describeRates, FINANCE_TERMS, formatDiscount, sourceLabel } from "../wording";
import { type RowColumn, type Sheet, sheetOf, text } from "./column";

type Assumption = [subject: string, detail: string];

/** The usual value, after any others with the months in which they held. */
function acrossMonths<Row extends { month: string }>(
  rows: readonly Row[],
  describe: (row: Row) => string,
): string {
  const values = Map.groupBy(rows, describe);
  const [usual, ...others] = [...values].sort(([, a], [, b]) => b.length - a.length);
  const exceptions = others.map(
    ([value, own]) => `${value} in ${own.map(({ month }) => formatMonth(month)).join(", ")}`,
  );
  return [...exceptions, `${others.length > 0 ? "otherwise " : ""}${usual?.[0] ?? ""}`].join("; ");
}

/** The prices, rates and time zone, which every export names. */
export function basisOf({ months }: Statement): Assumption[] {
  const converted = months.filter(({ usdPer }) => Object.keys(usdPer).length > 0);
  const rates = acrossMonths(converted, ({ usdPer }) => describeRates(usdPer));
  return [
    ["Prices", acrossMonths(months, ({ prices }) => prices)],
    ["Exchange rates", rates || describeRates({})],
    ["Time zone", acrossMonths(months, ({ timeZone }) => timeZone)],
  ];
}

/** A CSV file has nowhere else to say what it rests on. */
export function basisColumns(statement: Statement): RowColumn<unknown>[] {
  const basis: Assumption[] = [["Currency", statement.currency], ...basisOf(statement)];
  return basis.map(([subject, detail]) => text(subject, () => detail, { csvOnly: true }));
}

function billingOf({ charges }: Statement, books: readonly Book[]): Assumption[] {
  const plans = books.flatMap(({ fees }) =>
    fees.map(({ plan }) => {
      const price = formatMoney(plan.monthlyPrice, plan.currency);
      return `${describePlan(plan)}: ${countOf(plan.seats, "seat")} of ${sourceLabel(plan.source)} at ${price} a month`;
    }),
  );
  const metered = Map.groupBy(
    charges.filter(({ billing }) => billing === "api"),
    ({ source }) => source,
  );
  const discounts = [...metered].map(([source, own]) =>
    acrossMonths(
      own,
      ({ discount }) => `${sourceLabel(source)}: list prices less ${formatDiscount(discount ?? 0)}`,
    ),
  );
  return [
    ...Array.from(new Set(plans), (plan): Assumption => ["Plan", plan]),
    ...discounts.map((discount): Assumption => ["API billing", discount]),
  ];
}

export function assumptionsSheet(statement: Statement, books: readonly Book[]): Sheet {
  const { since, until, currency, total } = statement;
  const { apiEquivalent, paid, exposure } = FINANCE_TERMS;
  const terms = [apiEquivalent, paid, ...(total.fees > 0 ? [exposure] : [])];
  const rows: Assumption[] = [
    ["Period", formatRange(since, until)],
    ["Currency", `${currency}, before tax`],
    ...basisOf(statement),
    ...billingOf(statement, books),
    ...caveatsOf(statement).map((caveat): Assumption => ["Note", caveat]),
    ...terms.map(({ label, explanation }): Assumption => [label, explanation]),
    ["Source of figures", "Worked out from the agents' logs and these settings. Not an invoice."],
  ];
  return sheetOf("Assumptions", rows, [
    text("Subject", ([subject]: Assumption) => subject),
    text("Detail", ([, detail]: Assumption) => detail),
  ]);
}
