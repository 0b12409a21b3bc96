import { setImmediate } from "node:timers/promises";
import { daysIn, endOfDay, startOfDay } from "@/lib/time/zone";
import type { Sql, Store, Transaction } from "../store";
import { indexOfDay } from "./day-index";
import { SLICE_COLUMNS, SMALLEST_GRAIN } from "./grains";
import { readRollUpZone } from "./roll-up";
import { joinComponents } from "./slices";

/** The latest past day that has spend and is not in the index. Today would not stay there. */
async function dueDay(sql: Sql) {
  const zone = await readRollUpZone(sql);
  if (!zone) return undefined;
  const due = await sql
    .selectFrom("RollUp")
    .select("period")
    .where("kind", "=", SMALLEST_GRAIN.dayKind)
    .where("period", "<", daysIn(zone)(Date.now()))
    .where("period", "not in", sql.selectFrom("IndexedDay").select("day"))
    .orderBy("period", "desc")
    .limit(1)
    .executeTakeFirst();
  return due && { day: due.period, zone };
}

async function indexDueDay({ sql, insertRows }: Transaction): Promise<void> {
  const due = await dueDay(sql);
  if (!due) return;
  const slices = await joinComponents(sql.selectFrom("Slice"))
    .select(["components", ...SLICE_COLUMNS])
    .where("quarter", ">=", startOfDay(due.day, due.zone))
    .where("quarter", "<", endOfDay(due.day, due.zone))
    .execute();
  const { indexed, components } = indexOfDay(due.day, slices);
  await insertRows("IndexedDay", [indexed]);
  await insertRows("DayComponent", components);
}

/** Puts the past days in the index, one a write so that other writers never wait long. */
export async function indexDays(store: Store, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await dueDay(store.sql))) {
    await store.write(indexDueDay);
    // SQLite answers synchronously, and a server has other requests to serve meanwhile.
    await setImmediate();
  }
}
