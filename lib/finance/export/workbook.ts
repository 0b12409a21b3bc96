import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import ExcelJS from "exceljs";
import { UserError } from "@/lib/errors/user-error";
import { harmless } from "@/lib/format/harmless";
import { formatCell, formatMoney } from "@/lib/format/numbers";
import type { Cell, Column } from "@/lib/format/table";
import { decimalsOf } from "../rounding";
import type { Sheet } from "../sheets/column";

const MOST_ROWS = 1_000_000;
const WIDEST_COLUMN = 100;
const BOLD = { name: "Calibri", size: 11, bold: true };
const LINE_HEIGHT = 15;
const RULE = { style: "thin", color: { argb: "FF888888" } } as const;
const HEADING_FILL = { type: "pattern", pattern: "solid", fgColor: { argb: "FFEEEDFC" } } as const;

function numberFormatOf({ format, currency = "USD" }: Column): string {
  if (format === "percent") return "0.0%";
  if (format === "multiple") return '#,##0.00"×"';
  if (format === "count") return "#,##0";
  if (format !== "money") return "General";
  const symbol = formatMoney(0, currency).replace(/[\d.]/g, "");
  return `"${symbol}"#,##${(0).toFixed(decimalsOf(currency))}`;
}

/** Text is stored as text, which a spreadsheet never runs. */
function cellValueOf(cell: Cell): string | number | null {
  if (cell === null) return "unknown";
  return typeof cell === "string" ? harmless(cell) || null : cell;
}

function widthOf(column: Column, cells: Cell[]): number {
  const sample = [column.title, ...cells.slice(0, 500), cells.at(-1) ?? ""];
  const longest = Math.max(...sample.map((cell) => formatCell(cell, column).length));
  return Math.min(WIDEST_COLUMN, longest + 4);
}

/** A total that is the sum of its column becomes a formula, so that the reader can see that it is. */
function totalOf(total: Cell, cells: Cell[], range: string): ExcelJS.CellValue {
  const sum = cells.reduce<number>((all, cell) => all + (typeof cell === "number" ? cell : 0), 0);
  const isSum = typeof total === "number" && Math.abs(sum - total) < 1e-4;
  return isSum ? { formula: `SUM(${range})`, result: total } : cellValueOf(total);
}

function addSheet(workbook: ExcelJS.Workbook, sheet: Sheet, footer: string): void {
  const { name, columns, rows, total, lead, notes = [] } = sheet;
  const worksheet = workbook.addWorksheet(name, {
    views: [{ state: "frozen", ySplit: 1 }],
    pageSetup: { orientation: "landscape", fitToPage: true, fitToHeight: 0, printTitlesRow: "1:1" },
    headerFooter: { oddHeader: "&L&A", oddFooter: `&L${footer.replaceAll("&", "&&")}&R&P` },
  });
  const cellsOf = (index: number) => rows.map((row) => row[index] ?? null);
  worksheet.columns = columns.map((column, index) => {
    const width = widthOf(column, [...cellsOf(index), total?.[index] ?? ""]);
    const horizontal = column.format === "text" ? "left" : "right";
    const alignment = { horizontal, vertical: "top", wrapText: width === WIDEST_COLUMN } as const;
    return { header: column.title, width, style: { numFmt: numberFormatOf(column), alignment } };
  });
  worksheet.getRow(1).eachCell((cell) => {
    cell.style = { ...cell.style, font: BOLD, fill: HEADING_FILL };
  });
  for (const cells of rows) {
    const row = worksheet.addRow(cells.map(cellValueOf));
    // LibreOffice does not make a row taller for its wrapped text.
    const lines = Math.max(...cells.map((cell) => String(cell).length / (WIDEST_COLUMN - 8)));
    if (lines > 1) row.height = LINE_HEIGHT * Math.ceil(lines);
    row.commit();
  }
  if (total) {
    const totals = total.map((cell, index) => {
      const { letter } = worksheet.getColumn(index + 1);
      return totalOf(cell, cellsOf(index), `${letter}2:${letter}${rows.length + 1}`);
    });
    worksheet.addRow(totals).eachCell({ includeEmpty: true }, (cell) => {
      cell.style = { ...cell.style, font: BOLD, border: { top: RULE } };
    });
  }
  const remarks = lead ? [lead, ...notes] : notes;
  worksheet.addRow([]);
  for (const remark of remarks) worksheet.addRow([harmless(remark)]);
  worksheet.commit();
}

/** Headings are in the first row of each sheet, so that any of them can feed a pivot table. */
export async function workbookOf(sheets: readonly Sheet[], title: string): Promise<Uint8Array> {
  if (sheets.some(({ rows }) => rows.length > MOST_ROWS)) {
    throw new UserError(
      "That is more lines than a sheet can hold. Export a shorter period.",
      "too-large",
    );
  }
  // Rows are written as they come, which takes a fraction of the memory of a whole workbook.
  const stream = new PassThrough();
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({
    stream,
    useStyles: true,
    useSharedStrings: true,
  });
  workbook.creator = "Outlay";
  workbook.title = harmless(title);
  for (const sheet of sheets) addSheet(workbook, sheet, workbook.title);
  const [bytes] = await Promise.all([buffer(stream), workbook.commit()]);
  return bytes;
}
