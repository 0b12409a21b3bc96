import { isUserError, UserError } from "@/lib/errors/user-error";
import type { CellValue } from "@/lib/tables/grid";
import { readNumber } from "@/lib/tables/numbers";
import { readTable, type TableRow } from "@/lib/tables/read-table";
import { readCalls, readName, readOutcome, type TagRequest } from "./tag-fields";

const COLUMNS = {
  run: ["run id", "session", "session id", "id"],
  arm: ["arm name", "setup", "variant", "condition", "group"],
  thread: ["thread id"],
  calls: ["call range"],
  firstCall: ["from call"],
  lastCall: ["to call"],
  task: ["task id", "task name"],
  phase: ["stage"],
  outcome: ["passed", "pass", "pass/fail", "result", "success"],
};
type Row = TableRow<keyof typeof COLUMNS>;

export interface TagFile {
  rows: { line: number; request: TagRequest }[];
  skipped: { line: number; reason: string }[];
  scores: string[];
  ignoredColumns: string[];
  ignoredSheets: string[];
}

const looksNumeric = (cell: CellValue) =>
  typeof cell === "number" || /^[-+−]?[\d.,\s'’]+(e[-+]?\d+)?%?$/i.test(String(cell));

/** Reads a table of tags. Any further column that mostly holds numbers is a score. */
export async function readTagFile(file: Uint8Array): Promise<TagFile> {
  const table = await readTable(file, {
    columns: COLUMNS,
    required: [["run"], ["arm"]],
    keepsIgnored: true,
  });
  const others = table.ignoredHeadings.map((name, index) => {
    const cells = table.rows.flatMap(({ ignored }) => ignored?.[index] ?? []);
    const isScore = /\p{L}/u.test(name) && cells.filter(looksNumeric).length > cells.length / 2;
    return { name, index, isScore };
  });
  const scores = others.filter(({ isScore }) => isScore);
  const scoresOf = ({ ignored }: Row) =>
    scores.flatMap(({ name, index }): [string, number][] => {
      const cell = ignored?.[index];
      return cell === undefined ? [] : [[readName(name), readScore(cell, table)]];
    });
  const read: TagFile = {
    rows: [],
    skipped: [],
    scores: scores.map(({ name }) => name),
    ignoredColumns: others.filter(({ isScore }) => !isScore).map(({ name }) => name),
    ignoredSheets: table.ignoredSheets,
  };
  for (const row of table.rows) {
    try {
      const request = { ...requestOf(row), scores: Object.fromEntries(scoresOf(row)) };
      read.rows.push({ line: row.line, request });
    } catch (error) {
      if (!isUserError(error)) throw error;
      read.skipped.push({ line: row.line, reason: error.message });
    }
  }
  return read;
}

/** `85%` is 0.85, as a spreadsheet holds it. */
function readScore(cell: CellValue, style: { mayUseDecimalComma: boolean }): number {
  const percent = typeof cell === "string" && cell.endsWith("%");
  return percent ? readNumber(cell.slice(0, -1), style) / 100 : readNumber(cell, style);
}

function requestOf({ cells, problem }: Row): TagRequest {
  const { run, arm, thread, calls, firstCall, lastCall, task, phase, outcome } = cells;
  if (problem) throw new UserError(problem);
  if (run === undefined) throw new UserError("It names no run");
  if (arm === undefined) throw new UserError("It names no arm");
  const given = <Value>(cell: CellValue | undefined, read: (cell: CellValue) => Value) =>
    cell === undefined ? undefined : read(cell);
  const ends = [firstCall, lastCall].map((cell) =>
    given(cell, (end) => readNumber(end, { whole: true })),
  );
  const range = ends.some((end) => end !== undefined) ? ends.join("-") : calls;
  return {
    run: String(run),
    arm: readName(arm),
    thread: given(thread, String),
    ...given(range, readCalls),
    task: given(task, readName),
    phase: given(phase, readName),
    passed: given(outcome, readOutcome),
  };
}
