import { NumberReader, numbersToText } from "@/lib/collections/whole-numbers";
import { inChunks } from "../lists";
import type { Sql, Tables } from "../store";
import { SLICE_COLUMNS, type SliceColumn } from "./grains";
import { type ComponentEntry, type Measures, noMeasures } from "./measures";
import { addByComponent, type Split, sumsOf } from "./split";

// Slices hold their components together, so ranking a team's runs by one of them reads them all.
// The index holds a day the other way round. It is only ever a quicker copy.

type Slice = Record<SliceColumn | "components", string>;

export function indexOfDay(day: string, slices: readonly Slice[]) {
  const splits = new Map<string, Split>();
  for (const slice of slices) {
    const cell = JSON.stringify(SLICE_COLUMNS.map((column) => slice[column]));
    const entries: ComponentEntry[] = JSON.parse(slice.components);
    addByComponent(
      splits.getOrInsertComputed(cell, () => new Map()),
      entries,
    );
  }
  const lists = new Map<string, { component: string; tool: string; numbers: number[] }>();
  for (const [cell, split] of [...splits.values()].entries()) {
    for (const { component, tool, measures: sum } of sumsOf(split)) {
      const list = lists.getOrInsertComputed(`${component} ${tool}`, () => ({
        component,
        tool,
        numbers: [],
      }));
      list.numbers.push(cell, sum.input, sum.cacheRead, sum.cacheWrite5m, sum.cacheWrite1h);
      list.numbers.push(sum.output, sum.nanoUsd, sum.addedTokens);
    }
  }
  return {
    indexed: { day, cells: `[${[...splits.keys()]}]` } satisfies Tables["IndexedDay"],
    components: Array.from(lists.values(), ({ numbers, ...names }): Tables["DayComponent"] => ({
      ...names,
      day,
      entries: numbersToText(numbers),
    })),
  };
}

/** Hands over each entry in turn, in one object that the next overwrites. */
export function readEntries(entries: string, onEntry: (cell: number, sum: Measures) => void): void {
  const sum = noMeasures();
  for (const numbers = new NumberReader(entries); numbers.hasMore();) {
    const cell = numbers.next();
    sum.input = numbers.next();
    sum.cacheRead = numbers.next();
    sum.cacheWrite5m = numbers.next();
    sum.cacheWrite1h = numbers.next();
    sum.output = numbers.next();
    sum.nanoUsd = numbers.next();
    sum.addedTokens = numbers.next();
    onEntry(cell, sum);
  }
}

export async function dropFromIndex(sql: Sql, days: readonly string[] | "all"): Promise<void> {
  for (const chunk of days === "all" ? [undefined] : inChunks(days)) {
    for (const table of ["IndexedDay", "DayComponent"] as const) {
      const rows = sql.deleteFrom(table);
      await (chunk ? rows.where("day", "in", chunk) : rows).execute();
    }
  }
}
