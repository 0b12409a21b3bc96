import * as z from "zod";
import { countCalls, countStaleSessions, readSpan } from "@/lib/store/health";
import { readVersion } from "@/lib/store/values";
import { daysIn } from "@/lib/time/zone";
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
    return {
      version,
      /** Sessions whose figures are being derived again. */
      stale: await countStaleSessions(sql),
      calls: await countCalls(sql),
      zone,
      today: dayOf(context.now),
      firstDay: first === undefined ? null : dayOf(first),
      lastDay: last === undefined ? null : dayOf(last),
      demo: context.isDemo ?? false,
    };
  },
});
