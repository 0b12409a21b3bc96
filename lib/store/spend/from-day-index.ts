import { addDays } from "@/lib/time/zone";
import { readEntries } from "../ledger/day-index";
import { SLICE_COLUMNS, type SliceColumn } from "../ledger/grains";
import { addMeasures, noMeasures } from "../ledger/measures";
import { readRollUpZone } from "../ledger/roll-up";
import type { Sql } from "../store";
import { sumSlices } from "./from-slices";
import { FIRST_DAY, LAST_DAY, needsComponents, type Plan, type PlannedRow } from "./plan";

/** The stretches of the plan's days that lie between these, which are in order. */
function spansAround(days: readonly string[], { since, until }: Plan) {
  const starts = [since, ...days.map((day) => addDays(day, 1))];
  const ends = [...days.map((day) => addDays(day, -1)), until];
  return starts
    .map((start, index) => ({ since: start, until: ends[index] }))
    .filter((span) => (span.since ?? FIRST_DAY) <= (span.until ?? LAST_DAY));
}

/** Stands for the component in the row that holds a day's cells. */
const CELLS = "";

/** One statement, so that a day's cells and its lists agree whatever is written meanwhile. */
function readIndex(sql: Sql, { since = FIRST_DAY, until = LAST_DAY, components, tools }: Plan) {
  const lists = sql
    .selectFrom("DayComponent")
    .select(["day", "component", "tool", "entries"])
    .where((where) => where.between("day", since, until))
    .$if(components.length > 0, (query) => query.where("component", "in", components))
    .$if(tools.length > 0, (query) => query.where("tool", "in", tools));
  return sql
    .selectFrom("IndexedDay")
    .select(({ val }) => [
      "day",
      val(CELLS).as("component"),
      val("").as("tool"),
      "cells as entries",
    ])
    .where((where) => where.between("day", since, until))
    .unionAll(lists)
    .execute();
}

const valueIn = (cell: readonly string[], column: SliceColumn) =>
  cell[SLICE_COLUMNS.indexOf(column)] ?? "";

/** For each of a day's cells, the name of the sum that it counts to, unless it is filtered out. */
function groupsOf(cells: readonly string[][], { where, columns }: Plan) {
  return cells.map((cell) =>
    where.every(([column, values]) => values.includes(valueIn(cell, column)))
      ? columns.map((column) => valueIn(cell, column)).join("\0")
      : undefined,
  );
}

/**
 * Sums the days that are in the index from there, and the others from their slices. Undefined where
 * slices alone are quicker, as one person's are, or the index's days are another zone's.
 */
export async function sumDayIndex(sql: Sql, plan: Plan): Promise<PlannedRow[] | undefined> {
  const isNarrow = plan.where.some(([column]) => column === "person" || column === "run");
  if (isNarrow || !needsComponents(plan) || plan.zone !== (await readRollUpZone(sql))) {
    return undefined;
  }
  const days = Map.groupBy(await readIndex(sql, plan), ({ day }) => day);
  const sums = new Map<string, Map<string, PlannedRow>>();
  for (const [day, stored] of days) {
    const cells: string[][] = JSON.parse(
      stored.find(({ component }) => component === CELLS)?.entries ?? "[]",
    );
    const groups = groupsOf(cells, plan);
    const period = plan.period && day;
    for (const list of stored.filter(({ component }) => component !== CELLS)) {
      const component = plan.keeps.component ? list.component : "";
      const tool = plan.keeps.tool ? list.tool : "";
      const rows = sums.getOrInsertComputed(`${period} ${component} ${tool}`, () => new Map());
      const rowOf = (cell: readonly string[] = []) => {
        const row: PlannedRow = Object.assign(noMeasures(), { component, tool, period });
        for (const column of plan.columns) row[column] = valueIn(cell, column);
        return row;
      };
      readEntries(list.entries, (cell, sum) => {
        const group = groups[cell];
        if (group !== undefined)
          addMeasures(
            rows.getOrInsertComputed(group, () => rowOf(cells[cell])),
            sum,
          );
      });
    }
  }
  const parts = Array.from(sums.values(), (rows) => [...rows.values()]);
  for (const span of spansAround([...days.keys()].sort(), plan)) {
    parts.push(await sumSlices(sql, { ...plan, ...span }));
  }
  return parts.flat();
}
