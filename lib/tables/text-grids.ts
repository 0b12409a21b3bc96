import Papa from "papaparse";
import { type Grid, type GridRow, HEAD_ROWS, refuseIfTooManyRows } from "./grid";

const SEPARATORS = [",", ";", "\t", "|"];
const HEAD_CHARACTERS = 200_000;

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

function split(given: string, delimiter: string, preview = 0): GridRow[] {
  const text = closeUpQuotes(given, delimiter);
  const rows: GridRow[] = [];
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    preview,
    step({ data, errors, meta }) {
      const breaks = countBreaks(text, start, meta.cursor);
      if (errors.length === 0 || breaks <= 1) {
        const problem = errors.length > 0 ? "a quote is out of place" : undefined;
        rows.push({ line, cells: data, problem });
      } else {
        // A stray quote swallows the lines after it, so each of those is read by itself.
        for (const [index, alone] of text.slice(start, meta.cursor).split("\n").entries()) {
          rows.push(...split(alone, delimiter).map((row) => ({ ...row, line: line + index })));
        }
      }
      line += breaks;
      start = meta.cursor;
    },
  });
  return rows;
}

export function textGrids(given: string): Grid[] {
  const text = given.replace(/\r\n?/g, "\n");
  refuseIfTooManyRows(countBreaks(text, 0, text.length) - HEAD_ROWS);
  return SEPARATORS.map((separator) => ({
    head: split(text.slice(0, HEAD_CHARACTERS), separator, HEAD_ROWS),
    rows: () => split(text, separator),
    separated: true,
    mayUseDecimalComma: separator !== ",",
  }));
}
