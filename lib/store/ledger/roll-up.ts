import { daysIn, systemZone } from "@/lib/time/zone";
import type { Sql, Transaction } from "../store";
import { readValue, writeValue } from "../values";
import { dropFromIndex } from "./day-index";
import { Difference } from "./difference";
import { GRAINS, SLICE_COLUMNS, type SliceColumn } from "./grains";
import { CALL_MEASURES, type CallMeasures, type ComponentEntry } from "./measures";
import { addByComponent, addByPart } from "./split";

type Counted = CallMeasures & Record<SliceColumn, string> & { quarter: number; components: string };

/** The zone in which the roll-up's days are cut. It is undefined until there is a roll-up. */
export function readRollUpZone(sql: Sql): Promise<string | undefined> {
  return readValue(sql, "rollUpZone");
}

export function writeRollUpZone(sql: Sql, zone: string): Promise<void> {
  return writeValue(sql, "rollUpZone", zone);
}

const COUNTED = ["quarter", "components", ...SLICE_COLUMNS, ...CALL_MEASURES] as const;

/** A run that grows keeps most of its slices. Each of the others, with how often it comes or goes. */
function changesOf(added: readonly Counted[], removed: readonly Counted[]) {
  if (removed.length === 0) return added.map((slice) => ({ slice, times: 1 }));
  const changes = new Map<string, { slice: Counted; times: number }>();
  const changeOf = (slice: Counted) =>
    changes.getOrInsertComputed(COUNTED.map((column) => slice[column]).join("\0"), () => ({
      slice,
      times: 0,
    }));
  for (const slice of added) changeOf(slice).times++;
  for (const slice of removed) changeOf(slice).times--;
  return [...changes.values()].filter(({ times }) => times !== 0);
}

/** Moves the roll-up by the difference between these slices, and drops their days from the index. */
export async function rollUp(
  transaction: Transaction,
  added: readonly Counted[],
  removed: readonly Counted[],
): Promise<void> {
  const stored = await readRollUpZone(transaction.sql);
  const zone = stored ?? systemZone();
  if (!stored) await writeRollUpZone(transaction.sql, zone);
  const dayOf = daysIn(zone);
  const difference = new Difference();
  const days = new Set<string>();
  for (const { slice, times } of changesOf(added, removed)) {
    const entries: ComponentEntry[] = JSON.parse(slice.components);
    const day = dayOf(slice.quarter);
    days.add(day);
    for (const grain of GRAINS) {
      for (const split of difference.splitsOf(grain, day, slice)) {
        if (grain.hasComponents) addByComponent(split, entries, times);
        else addByPart(split, slice, entries, times);
      }
    }
  }
  await difference.write(transaction);
  await dropFromIndex(transaction.sql, [...days]);
}
