import { eastAsianWidth } from "get-east-asian-width";
import { harmless } from "@/lib/format/harmless";
import { formatCell, formatUsdParts } from "@/lib/format/numbers";
import type { Cell, Column, Table } from "@/lib/format/table";

function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/\p{Mark}/gu, "")) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

function textOf(cell: Cell | undefined, column: Column): string {
  const text = typeof cell === "string" ? cell : formatCell(cell ?? null, column);
  return harmless(text.replace(/\s*[\r\n\t]\s*/g, " "));
}

function layOut(cells: Cell[], column: Column): string[] {
  const texts = cells.map((cell) => textOf(cell, column));
  const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);
  const padded = texts.map((text) => {
    const padding = " ".repeat(width - widthOf(text));
    return column.format === "text" ? text + padding : padding + text;
  });
  return [...padded, "─".repeat(width)];
}

const figureOf = (cell: Cell) => (typeof cell === "number" ? cell : null);

function gridOf({ columns, rows, total }: Table): string {
  const shown = columns.flatMap((column, index) => {
    if (column.csvOnly) return [];
    const cells = rows.map((row) => row[index] ?? null);
    const sum = total?.[index] ?? null;
    const body = column.addsUp ? formatUsdParts(cells.map(figureOf), figureOf(sum)) : cells;
    return [layOut([column.title, ...body, ...(total ? [sum] : [])], column)];
  });
  const lineAt = (index: number) =>
    shown
      .map((texts) => texts.at(index))
      .join("  ")
      .trimEnd();
  const rule = lineAt(-1);
  const body = rows.map((_, index) => lineAt(index + 1));
  return [lineAt(0), rule, ...body, ...(total ? [rule, lineAt(-2)] : [])].join("\n");
}

/** A table as a terminal shows it: the answer, the grid, then the notes. */
export function tableText(table: Table): string {
  const parts = [table.lead, table.rows.length > 0 && gridOf(table), table.notes?.join("\n")];
  return parts.filter(Boolean).join("\n\n") || "Nothing to show.";
}
