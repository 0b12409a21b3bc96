import { daysIn, systemZone } from "@/lib/time/zone";
import type { Sql, Transaction } from "../store";
import { readValue, writeValue } from "../values";
import { Difference } from "./difference";
import { GRAINS, type SliceColumn } from "./grains";
import type { CallMeasures, ComponentEntry } from "./measures";
import { addByComponent, addByPart } from "./split";

type Counted = CallMeasures & Record<SliceColumn, string> & { quarter: number; components: string };

/** The zone in which the roll-up's days are cut. It is undefined until there is a roll-up. */
export function readRollUpZone(sql: Sql): Promise<string | undefined> {
  return readValue(sql, "rollUpZone");
}

export function writeRollUpZone(sql: Sql, zone: string): Promise<void> {
  return writeValue(sql, "rollUpZone", zone);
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
  const dayOf = daysIn(zone);
  const difference = new Difference();
  const count = (slice: Counted, sign: number) => {
    const entries: ComponentEntry[] = JSON.parse(slice.components);
    const day = dayOf(slice.quarter);
    for (const grain of GRAINS) {
      for (const split of difference.splitsOf(grain, day, slice)) {
        if (grain.hasComponents) addByComponent(split, entries, sign);
        else addByPart(split, slice, entries, sign);
      }
    }
  };
  for (const slice of added) count(slice, 1);
  for (const slice of removed) count(slice, -1);
  await difference.write(transaction);
}
