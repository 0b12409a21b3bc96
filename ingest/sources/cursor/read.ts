import { isUserError } from "@/lib/errors/user-error";
import { digestOf } from "@/lib/ledger/digest";
import { sumOf } from "@/lib/ledger/tokens";
import { dateOrderOf, instantReader } from "@/lib/tables/instants";
import { readNumber } from "@/lib/tables/numbers";
import { type TableRow, tableOf } from "@/lib/tables/read-table";
import { textGrids } from "@/lib/tables/text-grids";
import { MINUTE } from "@/lib/time/zone";
import { disjointTokens } from "../cues/usage";
import { timeOf } from "../fields";
import type { Log } from "../source";
import { Unreadable } from "../unreadable";
import { setupOf } from "./models";

const COLUMNS = {
  date: ["timestamp", "time"],
  user: ["email"],
  kind: [],
  model: [],
  cacheWrite: ["input w/ cache write", "input with cache write"],
  uncachedInput: ["input w/o cache write", "input without cache write"],
  cacheRead: ["cache read tokens"],
  outputTokens: ["output"],
  totalTokens: ["tokens"],
};
type Column = keyof typeof COLUMNS;

const REQUIRED: Column[] = [
  "date",
  "model",
  "cacheWrite",
  "uncachedInput",
  "cacheRead",
  "outputTokens",
];
const NOT_BILLED = /\bnot? charge/i;

/** The table's messages name only dates, numbers and headings, so they may be passed on. */
function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!isUserError(error)) throw error;
    throw new Unreadable(
      error.message.replace(/Say which with .*/, "Write dates as 2026-06-10 09:00."),
    );
  }
}

export function readCursor(log: Log<undefined>): undefined {
  const text = Buffer.from(log.text(), "latin1").toString();
  const shape = { columns: COLUMNS, required: REQUIRED.map((column) => [column]) };
  const { rows } = explained(() => tableOf(textGrids(text), shape));
  // Cursor exports in UTC, and a spreadsheet drops the zone without moving the time.
  const instants = instantReader(
    "UTC",
    explained(() => dateOrderOf(rows.map(({ cells }) => cells.date))),
  );
  const sightings = new Map<string, number>();

  function readRow({ cells, problem }: TableRow<Column>): void {
    if (problem) throw new Unreadable(problem);
    if (NOT_BILLED.test(String(cells.kind))) return;
    const tokens = tokensOf(cells);
    if (sumOf(tokens) === 0) return;
    const at = timeOf(instants.read(cells.date ?? "")) ?? 0;
    const setup = setupOf(String(cells.model ?? "").toLowerCase());
    // Rows have no id, exports overlap, and a spreadsheet may drop the seconds.
    const name = `${Math.floor(at / MINUTE)} ${setup.model} ${Object.values(tokens).join(" ")}`;
    const repeats = sightings.get(name) ?? 0;
    sightings.set(name, repeats + 1);
    const day = new Date(at).toISOString().slice(0, 10);
    const run = cells.user
      ? `cursor-${day}-${digestOf(String(cells.user).toLowerCase()).toString(36)}`
      : `cursor-${day}`;
    const thread = log.thread(run, run);
    const isFirst = !thread.header.contentless;
    thread.header.contentless = true;
    // A row sums all the requests that one prompt led to.
    thread.addCall(
      { kind: "call", id: `${name} ${repeats}`, at, tokens, blocks: [], aside: "total" },
      setup,
    );
    if (isFirst) thread.entitle(`Cursor usage${cells.user ? ` of ${cells.user}` : ""} on ${day}`);
  }

  log.each(
    ({ line }) => `line ${line}`,
    rows,
    (row) => explained(() => readRow(row)),
  );
}

function tokensOf(cells: TableRow<Column>["cells"]) {
  const count = (column: Column) => readNumber(cells[column] ?? 0, { whole: true });
  const tokens = disjointTokens({
    input: count("uncachedInput"),
    cacheRead: count("cacheRead"),
    cacheWrite: count("cacheWrite"),
    output: count("outputTokens"),
  });
  if (cells.totalTokens !== undefined && count("totalTokens") !== sumOf(tokens)) {
    throw new Unreadable("its four token counts do not add up to its total");
  }
  return tokens;
}
