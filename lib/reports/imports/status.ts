import * as z from "zod";
import {
  countCalls,
  countStaleSessions,
  readLastQuarterBefore,
  readSpan,
} from "@/lib/store/health";
import { readVersion } from "@/lib/store/values";
import { daysIn, endOfDay } from "@/lib/time/zone";
import { defineReport } from "../define";
import { zoneOf } from "../fields";

export default defineReport({
  summary: "What the store holds, and whether it has changed",
  audience: "finance",
  input: z.strictObject({}),
  async run(context) {
    const { sql } = context.store;
    const zone = zoneOf(context);
    const dayOf = daysIn(zone);
    const version = await readVersion(sql);
    const { first, last } = await readSpan(sql);
    const today = dayOf(context.now);
    const lastToDate = await readLastQuarterBefore(sql, endOfDay(today, zone));
    return {
      version,
      /** Sessions whose figures are being derived again. */
      stale: await countStaleSessions(sql),
      calls: await countCalls(sql),
      zone,
      today,
      firstDay: first === undefined ? null : dayOf(first),
      lastDay: last === undefined ? null : dayOf(last),
      /** Pages choose their range by this, since one wrong clock can date a log in the future. */
      lastDayToDate: lastToDate === undefined ? null : dayOf(lastToDate),
      demo: context.isDemo ?? false,
    };
  },
});
