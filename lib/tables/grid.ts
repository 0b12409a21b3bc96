import { UserError } from "@/lib/errors/user-error";

/** A spreadsheet's date has no zone: its UTC fields are what the user saw. */
export type CellValue = string | number | boolean | Date;

export interface GridRow {
  /** From 1, as the user's editor counts. */
  line: number;
  cells: CellValue[];
  /** Why its cells cannot be trusted. */
  problem?: string;
}

/** One way to see a file as rows: a sheet, or a text split at one separator. */
export interface Grid {
  sheet?: string;
  /** The first rows, in which a header is looked for. */
  head: GridRow[];
  eachRow(visit: (row: GridRow) => void): void;
  /** Cells are told apart by a separator, so a stray one shifts the rest of its row. */
  separated: boolean;
  /** The file may come from a place that writes 12,5 and 1.234. */
  mayUseDecimalComma: boolean;
}

export const HEAD_ROWS = 40;
const MOST_ROWS = 1_000_000;

export function refuseIfTooManyRows(rows: number, subject = "The table"): void {
  if (rows <= MOST_ROWS) return;
  throw new UserError(`${subject} is over the limit of 1,000,000 rows`, "too-large");
}
