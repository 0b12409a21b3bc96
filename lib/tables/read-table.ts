import { UserError } from "@/lib/errors/user-error";
import { decodeText } from "@/lib/format/decode-text";
import { columnFinder, type Spellings } from "./columns";
import { type CellValue, type Grid, type GridRow, refuseIfTooManyRows } from "./grid";
import { textGrids } from "./text-grids";

export interface TableRow<Name extends string> {
  line: number;
  /** An empty cell is absent. */
  cells: Partial<Record<Name, CellValue>>;
  /** Parallel to `ignoredHeadings`, where the shape asks for them. */
  ignored?: (CellValue | undefined)[];
  problem?: string;
}

export interface UserTable<Name extends string> {
  /** The columns that were found, each with its heading as the user wrote it. */
  headings: Partial<Record<Name, string>>;
  ignoredHeadings: string[];
  /** A workbook's other sheets that hold such a table too. */
  ignoredSheets: string[];
  rows: TableRow<Name>[];
  mayUseDecimalComma: boolean;
}

/** For a table that may be large: each pass reads the rows afresh, and holds none. */
export interface OpenTable<Name extends string> extends Omit<UserTable<Name>, "rows"> {
  eachRow(visit: (row: TableRow<Name>) => void): void;
}

export interface TableShape<Name extends string> {
  columns: Spellings<Name>;
  /** Each entry is a choice of columns, one of which the header must have. */
  required: readonly (readonly NoInfer<Name>[])[];
  keepsIgnored?: boolean;
}

const NO_VALUE = /^(|-|–|—|n\/a|#n\/a|na|null|nan|nat)$/i;
const NOT_DATA = /^((grand |sub)?(totals?|sum|average):?|```)$/i;

function tidy(cell: CellValue | undefined): CellValue | undefined {
  if (typeof cell !== "string") return cell;
  const text = cell.trim();
  return NO_VALUE.test(text) ? undefined : text;
}

async function gridsOf(file: Uint8Array | string): Promise<Grid[]> {
  if (typeof file === "string") return textGrids(file.replace(/^\ufeff/, ""));
  if (file[0] === 0xd0 && file[1] === 0xcf) {
    throw new UserError("This is an old or encrypted Excel file. Save it as XLSX or CSV.");
  }
  const isZip = file[0] === 0x50 && file[1] === 0x4b && file[2] === 3;
  if (!isZip) return textGrids(decodeText(file));
  const { workbookGrids } = await import("./workbook-grids");
  return workbookGrids(file);
}

/** The header is the row, on any sheet and under any separator, that names the most columns. */
function findHeader<Name extends string>(grids: Grid[], { columns, required }: TableShape<Name>) {
  const find = columnFinder(columns);
  const missingIn = (found: Map<Name, number>) =>
    required.filter((choice) => !choice.some((name) => found.has(name)));
  const [best, ...others] = grids
    .flatMap((grid) => grid.head.map((row) => ({ grid, row, found: find(row.cells.map(String)) })))
    .sort((one, other) => other.found.size - one.found.size);
  if (!best) throw new UserError("The file is empty");
  const missing = missingIn(best.found);
  const ignoredSheets = others
    .filter(({ grid, found }) => grid !== best.grid && missingIn(found).length === 0)
    .flatMap(({ grid }) => grid.sheet ?? []);
  if (missing.length === 0) return { ...best, ignoredSheets: [...new Set(ignoredSheets)] };
  const wanted = missing.map((choice) => choice.join(" or ")).join(", and one named ");
  throw new UserError(`The table needs a column named ${wanted}`);
}

function isData({ cells }: GridRow, headings: string[]): boolean {
  const first = cells.find((cell) => tidy(cell) !== undefined);
  if (first === undefined || NOT_DATA.test(String(first).trim())) return false;
  return !headings.every((heading, index) => String(cells[index] ?? "").trim() === heading);
}

function scan<Name extends string>(grids: Grid[], shape: TableShape<Name>): OpenTable<Name> {
  const { grid, row: header, found, ignoredSheets } = findHeader(grids, shape);
  const headings = header.cells.map((cell) => String(cell).trim());
  const used = new Set(found.values());
  const unused = [...headings.keys()].filter((index) => headings[index] && !used.has(index));
  const rowOf = ({ line, cells: given, problem }: GridRow): TableRow<Name> => {
    const cells: TableRow<Name>["cells"] = {};
    for (const [name, index] of found) cells[name] = tidy(given[index]);
    const spills = given.slice(headings.length).some((cell) => tidy(cell) !== undefined);
    const isShifted = spills && grid.separated;
    const ignored = shape.keepsIgnored ? unused.map((index) => tidy(given[index])) : undefined;
    return {
      line,
      cells,
      ignored,
      problem: isShifted ? "it has more cells than the header" : problem,
    };
  };
  return {
    headings: Object.fromEntries(
      [...found].map(([name, index]) => [name, headings[index]]),
    ) as UserTable<Name>["headings"],
    ignoredHeadings: unused.map((index) => headings[index] ?? ""),
    ignoredSheets,
    mayUseDecimalComma: grid.mayUseDecimalComma,
    eachRow(visit) {
      let count = 0;
      grid.eachRow((row) => {
        if (row.line <= header.line || !isData(row, headings)) return;
        refuseIfTooManyRows(++count);
        visit(rowOf(row));
      });
    },
  };
}

/** Opens CSV, TSV or XLSX as people save them: titles, notes, totals and empty rows are left out. */
export async function openTable<Name extends string>(
  file: Uint8Array | string,
  shape: TableShape<Name>,
): Promise<OpenTable<Name>> {
  return scan(await gridsOf(file), shape);
}

export async function readTable<Name extends string>(
  file: Uint8Array | string,
  shape: TableShape<Name>,
): Promise<UserTable<Name>> {
  return tableOf(await gridsOf(file), shape);
}

export function tableOf<Name extends string>(
  grids: Grid[],
  shape: TableShape<Name>,
): UserTable<Name> {
  const { eachRow, ...table } = scan(grids, shape);
  const rows: TableRow<Name>[] = [];
  eachRow((row) => rows.push(row));
  return { ...table, rows };
}
