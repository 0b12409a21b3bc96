import ExcelJS from "exceljs";
import { strFromU8, unzipSync } from "fflate";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { type CellValue, type Grid, type GridRow, HEAD_ROWS, refuseIfTooManyRows } from "./grid";

// A workbook is held in memory at many times its size.
const MOST_UNPACKED_MEBIBYTES = 128;
/** A million rows take more than this. */
const LONG_SHEET_BYTES = 2 ** 24;
const FILLED_ROW_END = /[^>]<\/(?:v|t><\/is)><\/c><\/row>/g;

function refuseIfTooLarge(bytes: Uint8Array): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked <= MOST_UNPACKED_MEBIBYTES * 2 ** 20) return;
  const limit = `the limit of ${MOST_UNPACKED_MEBIBYTES} MiB`;
  throw new UserError(`The workbook unpacks to over ${limit}. Save it as CSV.`, "too-large");
}

/** Opening such a sheet to count its rows would take a third of a minute, and gigabytes. */
function refuseLongSheets(bytes: Uint8Array): void {
  const sheets = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      name.includes("worksheets/") && originalSize > LONG_SHEET_BYTES,
  });
  for (const sheet of Object.values(sheets)) {
    const rows = strFromU8(sheet).match(FILLED_ROW_END)?.length ?? 0;
    refuseIfTooManyRows(rows - HEAD_ROWS, "A sheet of this workbook, perhaps a hidden one,");
  }
}

/** `#12` that links to an address ending in 12 stands for that address. */
function linkValue(text: CellValue, address: string): CellValue {
  const number = /^[#!]?(\d+)$/.exec(String(text))?.[1];
  return number && address.endsWith(`/${number}`) ? address : text;
}

function plainValue(value: ExcelJS.CellValue): CellValue {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object" || value instanceof Date) return value;
  if ("richText" in value) return value.richText.map((part) => part.text).join("");
  if ("hyperlink" in value) return linkValue(plainValue(value.text), value.hyperlink);
  return "error" in value ? value.error : plainValue(value.result);
}

function gridOf(sheet: ExcelJS.Worksheet): Grid {
  const rows: GridRow[] = [];
  sheet.eachRow((row, line) => {
    rows.push({ line, cells: Array.from(row.values as ExcelJS.CellValue[], plainValue) });
  });
  return {
    sheet: sheet.name,
    head: rows.slice(0, HEAD_ROWS),
    eachRow: (visit) => rows.forEach(visit),
    separated: false,
    mayUseDecimalComma: true,
  };
}

export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    refuseIfTooLarge(bytes);
    refuseLongSheets(bytes);
    const workbook = await new ExcelJS.Workbook().xlsx.load(new Uint8Array(bytes).buffer);
    return workbook.worksheets.filter((sheet) => sheet.state === "visible").map(gridOf);
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError("This is not a readable XLSX workbook. Save it again, or as CSV.");
  }
}
