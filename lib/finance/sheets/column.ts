import { sumBy } from "@/lib/collections/groups";
import type { Cell, Column, Table } from "@/lib/format/table";
import { toCoin } from "../rounding";

/** The page, the terminal and every export draw a table from the same list of these. */
export interface RowColumn<Row> extends Column {
  value(row: Row): Cell;
  total?: Cell;
  explanation?: string;
  /** Left out on a narrow screen. */
  secondary?: boolean;
}

/** One table of a statement. */
export interface Sheet extends Table {
  name: string;
}

type Extra<Row> = Partial<RowColumn<Row>>;

export function text<Row>(title: string, value: (row: Row) => Cell, extra?: Extra<Row>) {
  return { title, format: "text", value, ...extra } satisfies RowColumn<Row>;
}

export function count<Row>(title: string, value: (row: Row) => Cell, extra?: Extra<Row>) {
  return { title, format: "count", value, ...extra } satisfies RowColumn<Row>;
}

/** Returns a maker of money columns. Given rows, each column has their sum as its total. */
export function moneyIn<Row>(currency: string, rows?: readonly Row[]) {
  return (title: string, value: (row: Row) => number | null, extra?: Extra<Row>) => {
    const sum = rows && sumBy(rows, (row) => value(row) ?? 0);
    const total = sum === undefined ? undefined : toCoin(sum, currency);
    return { title, format: "money", currency, value, total, ...extra } satisfies RowColumn<Row>;
  };
}

export function sheetOf<Row>(name: string, rows: readonly Row[], columns: RowColumn<Row>[]): Sheet {
  const hasTotal = rows.length > 1 && columns.some(({ total }) => total !== undefined);
  return {
    name,
    columns,
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
    total: hasTotal ? columns.map(({ total = "" }) => total) : undefined,
  };
}
