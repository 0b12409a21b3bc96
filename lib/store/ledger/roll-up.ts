import { daysIn, monthOf, systemZone } from "@/lib/time/zone";
import { inChunks } from "../lists";
import type { Sql, Tables, Transaction } from "../store";
import { readValue, writeValue } from "../values";
import { GRAINS, type Grain, SLICE_COLUMNS, type SliceColumn } from "./grains";
import { type CallMeasures, type ComponentEntry, MEASURES } from "./measures";
import { addByComponent, addByPart, type Split, sumsOf } from "./split";

type Counted = CallMeasures & Record<SliceColumn, string> & { quarter: number; components: string };
type Cell = Pick<Tables["RollUp"], "kind" | "period" | SliceColumn>;

const KEY = ["kind", "period", ...SLICE_COLUMNS, "component", "tool"];
const ADD_TO_ROW = `ON CONFLICT (${KEY.map((column) => `"${column}"`)}) DO UPDATE SET ${MEASURES.map(
  (measure) => `"${measure}" = "RollUp"."${measure}" + excluded."${measure}"`,
)}`;

/** The zone in which the roll-up's days are cut. It is undefined until there is a roll-up. */
export function readRollUpZone(sql: Sql): Promise<string | undefined> {
  return readValue(sql, "rollUpZone");
}

export function writeRollUpZone(sql: Sql, zone: string): Promise<void> {
  return writeValue(sql, "rollUpZone", zone);
}

function cellOf(grain: Grain, kind: number, period: string, slice: Counted): Cell {
  const cell = { kind, period, run: "", source: "", person: "", project: "", model: "", role: "" };
  for (const column of grain.columns) cell[column] = slice[column];
  return cell;
}

function differenceOf(added: readonly Counted[], removed: readonly Counted[], zone: string) {
  const dayOf = daysIn(zone);
  const cells = new Map<string, { cell: Cell; split: Split }>();
  const count = (slice: Counted, sign: number) => {
    const entries: ComponentEntry[] = JSON.parse(slice.components);
    const day = dayOf(slice.quarter);
    for (const grain of GRAINS) {
      const values = grain.columns.map((column) => slice[column]).join("\0");
      for (const kind of [grain.dayKind, grain.monthKind]) {
        if (kind === undefined) continue;
        const period = kind === grain.dayKind ? day : monthOf(day);
        const name = `${kind} ${period} ${values}`;
        const sums = cells.get(name) ?? {
          cell: cellOf(grain, kind, period, slice),
          split: new Map(),
        };
        cells.set(name, sums);
        if (grain.hasComponents) addByComponent(sums.split, entries, sign);
        else addByPart(sums.split, slice, entries, sign);
      }
    }
  };
  for (const slice of added) count(slice, 1);
  for (const slice of removed) count(slice, -1);
  const rows: Tables["RollUp"][] = [];
  for (const { cell, split } of cells.values()) {
    for (const { component, tool, measures } of sumsOf(split)) {
      if (MEASURES.every((measure) => measures[measure] === 0)) continue;
      rows.push(Object.assign(measures, cell, { component, tool }));
    }
  }
  return rows;
}

async function dropEmptyRows(sql: Sql, shrunk: readonly Tables["RollUp"][]): Promise<void> {
  const kinds = [...new Set(shrunk.map(({ kind }) => kind))];
  for (const periods of inChunks([...new Set(shrunk.map(({ period }) => period))])) {
    await sql
      .deleteFrom("RollUp")
      .where("kind", "in", kinds)
      .where("period", "in", periods)
      .where((where) => where.and(MEASURES.map((measure) => where(measure, "=", 0))))
      .execute();
  }
}

/** Moves the roll-up by the difference between these slices. */
export async function rollUp(
  transaction: Transaction,
  added: readonly Counted[],
  removed: readonly Counted[],
): Promise<void> {
  const stored = await readRollUpZone(transaction.sql);
  const zone = stored ?? systemZone();
  if (!stored) await writeRollUpZone(transaction.sql, zone);
  const rows = differenceOf(added, removed, zone);
  await transaction.insertRows("RollUp", rows, ADD_TO_ROW);
  if (removed.length === 0) return;
  const shrunk = rows.filter((row) => MEASURES.some((measure) => row[measure] < 0));
  await dropEmptyRows(transaction.sql, shrunk);
}
