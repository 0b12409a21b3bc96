import type { ReactNode } from "react";
import type { Cell, Column } from "@/lib/format/table";
import type { Basis } from "@/lib/ledger/vocabulary";

export interface TableColumn<Row> extends Column {
  /** What is sorted, exported and, without `render`, printed. */
  value(row: Row): Cell;
  render?(row: Row): ReactNode;
  explanation?: ReactNode;
  basis?: Basis;
  /** Draws each value as a bar against the column's largest. */
  bar?: boolean;
  /** Left out on a narrow screen. */
  secondary?: boolean;
  /** It holds buttons: it has no visible title, and is neither sorted nor exported. */
  controls?: boolean;
  /** Its heading does not sort. */
  unsorted?: boolean;
  total?: Cell;
}

/** A column of buttons, less its title and `render`. */
export const CONTROLS = { format: "text", controls: true, value: () => null } as const;

export interface Sort {
  title: string;
  descending: boolean;
}

/** Unknown values go last in both directions. */
export function sortRows<Row>(
  rows: readonly Row[],
  column: TableColumn<Row>,
  descending: boolean,
): Row[] {
  const collator = new Intl.Collator("en", { numeric: true });
  return rows.toSorted((firstRow, secondRow) => {
    const first = column.value(firstRow);
    const second = column.value(secondRow);
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    const order =
      typeof first === "number" && typeof second === "number"
        ? first - second
        : collator.compare(String(first), String(second));
    return descending ? -order : order;
  });
}

export function cellClasses<Row>(column: TableColumn<Row>): string[] {
  return [
    "px-2 py-1.5 first:pl-4 last:pr-4",
    column.format === "text" && !column.controls ? "text-left" : "whitespace-nowrap text-right",
    column.secondary ? "max-sm:hidden" : "",
  ];
}
