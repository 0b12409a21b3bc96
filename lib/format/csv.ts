import Papa from "papaparse";
import { harmless } from "./harmless";
import type { Cell, Column, Table } from "./table";

/** What a spreadsheet would run as a formula. Such text gets a leading apostrophe. */
const FORMULA = /^\s*[=+\-@]|^\t/;

function titleOf({ title, format }: Column): string {
  return format === "duration" ? `${title} (ms)` : title;
}

function fieldOf(cell: Cell): Cell {
  return typeof cell === "string" ? harmless(cell.replaceAll("\r\n", "\n")) : cell;
}

/** Numbers are plain and unrounded, and unknowns are empty. No total row, so that columns sum. */
export function csvOf({ columns, rows }: Pick<Table, "columns" | "rows">): string {
  const lines = [columns.map(titleOf), ...rows].map((row) => row.map(fieldOf));
  return `${Papa.unparse(lines, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
