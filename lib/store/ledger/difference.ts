import { monthOf } from "@/lib/time/zone";
import type { Transaction } from "../store";
import { addToComponentCells, addToPartCells, type Cell, type CellChange } from "./cells";
import type { Grain, SliceColumn } from "./grains";
import type { Split } from "./split";

type Names = Partial<Record<SliceColumn, string>>;

function cellOf(grain: Grain, kind: number, period: string, names: Names): Cell {
  const cell = { kind, period, run: "", source: "", person: "", project: "", model: "", role: "" };
  for (const column of grain.columns) cell[column] = names[column] ?? "";
  return cell;
}

/** A change to the roll-up, gathered so that each of its rows is written once. */
export class Difference {
  private readonly byPart = new Map<string, CellChange>();
  private readonly byComponent = new Map<string, CellChange>();

  /** The sums of a grain to which something on this day counts: the day's, and the month's. */
  splitsOf(grain: Grain, day: string, names: Names): Split[] {
    const changes = grain.hasComponents ? this.byComponent : this.byPart;
    const values = grain.columns.map((column) => names[column]).join("\0");
    const splitOf = (kind: number, period: string) =>
      changes.getOrInsertComputed(`${kind} ${period} ${values}`, () => ({
        cell: cellOf(grain, kind, period, names),
        split: new Map(),
      })).split;
    const ofDay = splitOf(grain.dayKind, day);
    return grain.monthKind ? [ofDay, splitOf(grain.monthKind, monthOf(day))] : [ofDay];
  }

  async write(transaction: Transaction): Promise<void> {
    await addToPartCells(transaction, [...this.byPart.values()]);
    await addToComponentCells(transaction, [...this.byComponent.values()]);
  }
}
