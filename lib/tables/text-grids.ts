import Papa from "papaparse";
import { type Grid, type GridRow, HEAD_ROWS, refuseIfTooManyRows } from "./grid";

const SEPARATORS = [",", ";", "\t", "|"];
const HEAD_CHARACTERS = 200_000;
/** Cells span lines and spreadsheets save empty rows, but not so many as this for each row. */
const MOST_LINES_PER_ROW = 10;

function countBreaks(text: string, from: number, until: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < until; at = text.indexOf("\n", at + 1)) {
    count++;
  }
  return count;
}

/** The parser takes a quote for one only right at the edge of its cell. */
function closeUpQuotes(text: string, separator: string): string {
  const quotedCell = new RegExp(
    `(^|[${separator}]) *("[^"]*(?:""[^"]*)*") *(?=[${separator}]|$)`,
    "gm",
  );
  return text.includes(`${separator} "`) ? text.replace(quotedCell, "$1$2") : text;
}

function split(given: string, delimiter: string, visit: (row: GridRow) => void, preview = 0) {
  const text = closeUpQuotes(given, delimiter);
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    preview,
    // Fast mode holds every line at once.
    fastMode: false,
    step({ data, errors, meta }) {
      const breaks = countBreaks(text, start, meta.cursor);
      if (errors.length === 0 || breaks <= 1) {
        const problem = errors.length > 0 ? "a quote is out of place" : undefined;
        visit({ line, cells: data, problem });
      } else {
        // A stray quote swallows the lines after it, so each of those is read by itself.
        for (const [index, alone] of text.slice(start, meta.cursor).split("\n").entries()) {
          split(alone, delimiter, (row) => visit({ ...row, line: line + index }));
        }
      }
      line += breaks;
      start = meta.cursor;
    },
  });
}

function headOf(text: string, separator: string): GridRow[] {
  const rows: GridRow[] = [];
  split(text.slice(0, HEAD_CHARACTERS), separator, (row) => rows.push(row), HEAD_ROWS);
  return rows;
}

export function textGrids(given: string): Grid[] {
  const text = given.replace(/\r\n?/g, "\n");
  refuseIfTooManyRows(countBreaks(text, 0, text.length) / MOST_LINES_PER_ROW);
  return SEPARATORS.map((separator) => ({
    head: headOf(text, separator),
    eachRow: (visit) => split(text, separator, visit),
    separated: true,
    mayUseDecimalComma: separator !== ",",
  }));
}
