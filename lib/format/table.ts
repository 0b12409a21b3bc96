/** How a column's values are printed. In CSV, numbers stay plain and unrounded. */
export type ColumnFormat =
  "text" | "count" | "tokens" | "usd" | "money" | "decimal" | "multiple" | "percent" | "duration";

/** Null is unknown, which is never printed as zero. A percent is a fraction; a duration is in ms. */
export type Cell = string | number | null;

export interface Column {
  title: string;
  format: ColumnFormat;
  /** For `money`. */
  currency?: string;
  /** Too much detail for a terminal. */
  csvOnly?: boolean;
  /** Its dollars are the parts of the total row, and a terminal rounds them so that they add up. */
  addsUp?: boolean;
}

/** A report as the terminal and CSV show it. */
export interface Table {
  /** The answer in a sentence. */
  lead?: string;
  columns: Column[];
  rows: Cell[][];
  total?: Cell[];
  notes?: string[];
}
