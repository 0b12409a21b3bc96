import * as z from "zod";
import { DIMENSION_LABELS } from "@/lib/format/labels";
import { type Amounts, amountIn, UNITS } from "@/lib/format/units";
import type { SpendFilter } from "@/lib/ledger/spend";
import { COMPONENTS, PARTS, ROLES } from "@/lib/ledger/vocabulary";
import { readLastQuarterBefore, readSpan } from "@/lib/store/health";
import type { Sql } from "@/lib/store/store";
import { addDays, daysIn, endOfDay } from "@/lib/time/zone";
import { defineReport } from "../define";
import { AMOUNT_COLUMNS, amountsOf } from "./amounts";
import { filterFields, readFilter } from "./filter";
import { sumMarkedSpend } from "./marked";
import { periodsOf } from "./periods";

const SPLITS = ["part", "role", "component", "model", "project", "person", "source"] as const;
export type TimelineSplit = (typeof SPLITS)[number];

const FIXED_ORDERS: Partial<Record<TimelineSplit, readonly string[]>> = {
  part: PARTS,
  role: ROLES,
  component: COMPONENTS,
};
const MOST_RANKED = 7;

/** One wrong clock can date a log years ahead, so an open range is drawn no further than today. */
async function readDays(sql: Sql, { since = "", until, zone }: SpendFilter, now: number) {
  const dayOf = daysIn(zone);
  const { first = now, last = now } = await readSpan(sql);
  const toDate = await readLastQuarterBefore(sql, endOfDay(dayOf(now), zone));
  const isCut = !until && toDate !== undefined && since <= dayOf(toDate);
  return { firstDay: dayOf(first), lastDrawn: dayOf(isCut ? toDate : last), lastDay: dayOf(last) };
}

function rowOf(period: string, name: string, amounts: Amounts) {
  return [period, name, ...UNITS.map((unit) => amountIn(unit, amounts))];
}

export default defineReport({
  summary: "Spend over time, by day, week or month as the range needs",
  audience: "finance",
  input: z.strictObject({
    by: z.enum(SPLITS).default("part").describe("What each period is split by"),
    ...filterFields,
  }),

  async run(context, input) {
    const { by } = input;
    const { weights } = context.settings;
    const filter = await readFilter(context, input);
    return context.store.snapshot(async (sql) => {
      const { firstDay, lastDrawn, lastDay } = await readDays(sql, filter, context.now);
      const { period, periods } = periodsOf(filter, firstDay, lastDrawn);
      const isCut = lastDrawn < lastDay;
      const spend = await sumMarkedSpend(
        sql,
        [period, by],
        isCut ? { ...filter, until: lastDrawn } : filter,
      );
      const ahead = isCut
        ? await sumMarkedSpend(sql, ["day"], { ...filter, since: addDays(lastDrawn, 1) })
        : [];
      const ranked = [...Map.groupBy(spend, (row) => row[by])]
        .map(([key, rows]) => ({ key, size: amountsOf(rows, weights).inputEquivalents }))
        .sort((a, b) => b.size - a.size)
        .map(({ key }) => key);
      const named =
        FIXED_ORDERS[by]?.filter((key) => ranked.includes(key)) ?? ranked.slice(0, MOST_RANKED);
      const byPeriod = Map.groupBy(spend, (row) => row[period]);
      /** Null stands for all that are too small to be named. */
      const series = named.length < ranked.length ? [...named, null] : named;
      const points = periods.map(({ key, since, until }) => {
        const rows = byPeriod.get(key) ?? [];
        const bySeries = Map.groupBy(rows, (row) => (named.includes(row[by]) ? row[by] : null));
        const amounts = series.map((name) => amountsOf(bySeries.get(name) ?? [], weights));
        return { key, since, until, total: amountsOf(rows, weights), amounts };
      });
      const [since, until] = [ahead[0]?.day, ahead.at(-1)?.day];
      /** What is dated after today, and so is in no point. */
      const future = since && until ? { since, until, total: amountsOf(ahead, weights) } : null;
      return { by, period, series, points, future };
    });
  },

  table: ({ by, period, series, points, future }) => ({
    columns: [
      { title: DIMENSION_LABELS[period], format: "text" },
      { title: DIMENSION_LABELS[by], format: "text" },
      ...AMOUNT_COLUMNS,
    ],
    rows: [
      ...points.flatMap(({ key, amounts }) =>
        amounts.map((each, index) => rowOf(key, series[index] ?? "(all others)", each)),
      ),
      ...(future ? [rowOf("(after today)", "(all)", future.total)] : []),
    ],
  }),
});
