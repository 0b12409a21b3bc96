import type { ExpressionBuilder } from "kysely";
import { compareText } from "@/lib/collections/order";
import { inChunks } from "../lists";
import type { Tables, Transaction } from "../store";
import { SLICE_COLUMNS } from "./grains";
import { type ComponentEntry, componentEntry, isEmpty, MEASURES } from "./measures";
import { addByComponent, type Split, sumsOf } from "./split";

const KEY = ["kind", "period", ...SLICE_COLUMNS] as const;
const CELLS_AT_ONCE = 500;

/** A day or month of one grain, for one value of each of its columns. */
export type Cell = Pick<Tables["RollUp"], (typeof KEY)[number]>;

export interface CellChange {
  cell: Cell;
  split: Split;
}

const quoted = (columns: readonly string[]) => columns.map((column) => `"${column}"`).join();
const ADD_TO_ROW = `ON CONFLICT (${quoted([...KEY, "part"])}) DO UPDATE SET ${MEASURES.map(
  (measure) => `"${measure}" = "RollUp"."${measure}" + excluded."${measure}"`,
)}`;
const REPLACE_ROW = `ON CONFLICT (${quoted(KEY)}) DO UPDATE SET "components" = excluded."components"`;

const nameOf = (cell: Cell) => KEY.map((column) => cell[column]).join("\0");

/** A condition that these cells meet, and few others. */
function around(cells: readonly Cell[]) {
  return (where: ExpressionBuilder<Tables, "RollUp" | "RollUpComponents">) =>
    where.and(
      (["kind", "period", "run", "project"] as const).map((column) =>
        where(column, "in", [...new Set(cells.map((cell) => cell[column]))]),
      ),
    );
}

export async function addToPartCells(transaction: Transaction, changes: readonly CellChange[]) {
  const rows: Tables["RollUp"][] = [];
  for (const { cell, split } of changes) {
    for (const { component: part, measures } of sumsOf(split)) {
      if (!isEmpty(measures)) rows.push(Object.assign(measures, cell, { part }));
    }
  }
  await transaction.insertRows("RollUp", rows, ADD_TO_ROW);
  const shrunk = rows.filter((row) => MEASURES.some((measure) => row[measure] < 0));
  for (const cells of inChunks(shrunk, CELLS_AT_ONCE)) {
    await transaction.sql
      .deleteFrom("RollUp")
      .where(around(cells))
      .where((where) => where.and(MEASURES.map((measure) => where(measure, "=", 0))))
      .execute();
  }
}

/** In one order always, so that equal sums are stored alike. */
function entriesOf(split: Split): ComponentEntry[] {
  const entries: ComponentEntry[] = [];
  for (const { component, tool, measures } of sumsOf(split)) {
    if (isEmpty(measures)) continue;
    entries.push(componentEntry(component, tool, measures, measures.nanoUsd, measures.addedTokens));
  }
  return entries.sort(
    (one, other) => compareText(one[0], other[0]) || compareText(one[1], other[1]),
  );
}

export async function addToComponentCells(transaction: Transaction, all: readonly CellChange[]) {
  const { sql } = transaction;
  const real = all.filter(({ split }) =>
    [...sumsOf(split)].some(({ measures }) => !isEmpty(measures)),
  );
  for (const changes of inChunks(real, CELLS_AT_ONCE)) {
    const isNear = around(changes.map(({ cell }) => cell));
    const near = await sql.selectFrom("RollUpComponents").selectAll().where(isNear).execute();
    const stored = new Map(near.map((row) => [nameOf(row), row.components]));
    const rows = changes.map(({ cell, split }) => {
      addByComponent(split, JSON.parse(stored.get(nameOf(cell)) ?? "[]"));
      return { ...cell, components: JSON.stringify(entriesOf(split)) };
    });
    await transaction.insertRows("RollUpComponents", rows, REPLACE_ROW);
    if (rows.some(({ components }) => components === "[]")) {
      await sql
        .deleteFrom("RollUpComponents")
        .where(isNear)
        .where("components", "=", "[]")
        .execute();
    }
  }
}
