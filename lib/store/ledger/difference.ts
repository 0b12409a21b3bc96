import { entryOf } from "@/lib/collections/groups";
import { monthOf } from "@/lib/time/zone";
import { inChunks } from "../lists";
import type { Sql, Tables, Transaction } from "../store";
import { type Grain, LEVER_KINDS, SLICE_COLUMNS, type SliceColumn } from "./grains";
import { MEASURES } from "./measures";
import { type Split, sumsOf } from "./split";

type Names = Partial<Record<SliceColumn, string>>;
type Cell = Pick<Tables["RollUp"], "kind" | "period" | SliceColumn>;

const KEY = ["kind", "period", ...SLICE_COLUMNS, "component", "tool"];
const ADD_TO_ROW = `ON CONFLICT (${KEY.map((column) => `"${column}"`)}) DO UPDATE SET ${MEASURES.map(
  (measure) => `"${measure}" = "RollUp"."${measure}" + excluded."${measure}"`,
)}`;

function cellOf(grain: Grain, kind: number, period: string, names: Names): Cell {
  const cell = { kind, period, run: "", source: "", person: "", project: "", model: "", role: "" };
  for (const column of grain.columns) cell[column] = names[column] ?? "";
  return cell;
}

async function dropEmptyRows(sql: Sql, changed: readonly Cell[]): Promise<void> {
  const kinds = [...new Set(changed.map(({ kind }) => kind))];
  for (const periods of inChunks([...new Set(changed.map(({ period }) => period))])) {
    await sql
      .deleteFrom("RollUp")
      .where("kind", "in", kinds)
      .where("period", "in", periods)
      .where((where) => where.and(MEASURES.map((measure) => where(measure, "=", 0))))
      .execute();
  }
}

/** A change to the roll-up, gathered so that each of its rows is written once. */
export class Difference {
  private readonly cells = new Map<string, { cell: Cell; split: Split }>();

  /** The sums of a grain to which something on this day counts: the day's, and the month's. */
  splitsOf(grain: Grain, day: string, names: Names): Split[] {
    const values = grain.columns.map((column) => names[column]).join("\0");
    const splitOf = (kind: number, period: string) =>
      entryOf(this.cells, `${kind} ${period} ${values}`, () => ({
        cell: cellOf(grain, kind, period, names),
        split: new Map(),
      })).split;
    const ofDay = splitOf(grain.dayKind, day);
    return grain.monthKind ? [ofDay, splitOf(grain.monthKind, monthOf(day))] : [ofDay];
  }

  /** `takesAway` says that something was subtracted, which can leave a row with nothing. */
  async write({ sql, insertRows }: Transaction, takesAway: boolean): Promise<void> {
    const rows: Tables["RollUp"][] = [];
    for (const { cell, split } of this.cells.values()) {
      for (const { component, tool, measures } of sumsOf(split)) {
        if (MEASURES.every((measure) => measures[measure] === 0)) continue;
        rows.push(Object.assign(measures, cell, { component, tool }));
      }
    }
    await insertRows("RollUp", rows, ADD_TO_ROW);
    if (takesAway) await dropEmptyRows(sql, rows.filter(mayEmpty));
  }
}

/** A lever can lose money, so taking its row away may add to it. */
function mayEmpty(row: Tables["RollUp"]): boolean {
  return LEVER_KINDS.includes(row.kind) || MEASURES.some((measure) => row[measure] < 0);
}
