import * as z from "zod";
import { groupBy } from "@/lib/collections/groups";
import { DIMENSION_LABELS } from "@/lib/format/labels";
import { amountIn, UNITS } from "@/lib/format/units";
import { COMPONENTS, PARTS, ROLES } from "@/lib/ledger/vocabulary";
import { readSpan } from "@/lib/store/health";
import { sumSpend } from "@/lib/store/spend";
import { daysIn } from "@/lib/time/zone";
import { defineReport } from "../define";
import { AMOUNT_COLUMNS, amountsOf } from "./amounts";
import { filterFields, filterOf } from "./filter";
import { periodsOf } from "./periods";

const SPLITS = ["part", "role", "component", "model", "project", "person", "source"] as const;
export type TimelineSplit = (typeof SPLITS)[number];

const FIXED_ORDERS: Partial<Record<TimelineSplit, readonly string[]>> = {
  part: PARTS,
  role: ROLES,
  component: COMPONENTS,
};
const MOST_RANKED = 7;

export default defineReport({
  summary: "Spend over time, by day, week or month as the range needs",
  audience: "finance",
  input: z.strictObject({
    by: z.enum(SPLITS).default("part").describe("What each period is split by"),
    ...filterFields,
  }),

  run(context, input) {
    const { by } = input;
    const { weights } = context.settings;
    const filter = filterOf(context, input);
    const dayOf = daysIn(filter.zone);
    return context.store.snapshot(async (sql) => {
      const { first = context.now, last = context.now } = await readSpan(sql);
      const { period, periods } = periodsOf(filter, dayOf(first), dayOf(last));
      const spend = await sumSpend(sql, [period, by], filter);
      const ranked = [...groupBy(spend, (row) => row[by])]
        .map(([key, rows]) => ({ key, size: amountsOf(rows, weights).inputEquivalents }))
        .sort((a, b) => b.size - a.size)
        .map(({ key }) => key);
      const named =
        FIXED_ORDERS[by]?.filter((key) => ranked.includes(key)) ?? ranked.slice(0, MOST_RANKED);
      const byPeriod = groupBy(spend, (row) => row[period]);
      /** Null stands for all that are too small to be named. */
      const series = named.length < ranked.length ? [...named, null] : named;
      const points = periods.map(({ key, since, until }) => {
        const rows = byPeriod.get(key) ?? [];
        const bySeries = groupBy(rows, (row) => (named.includes(row[by]) ? row[by] : null));
        const amounts = series.map((name) => amountsOf(bySeries.get(name) ?? [], weights));
        return { key, since, until, total: amountsOf(rows, weights), amounts };
      });
      return { by, period, series, points };
    });
  },

  table: ({ by, period, series, points }) => ({
    columns: [
      { title: DIMENSION_LABELS[period], format: "text" },
      { title: DIMENSION_LABELS[by], format: "text" },
      ...AMOUNT_COLUMNS,
    ],
    rows: points.flatMap(({ key, amounts }) =>
      amounts.map((each, index) => [
        key,
        series[index] ?? "(all others)",
        ...UNITS.map((unit) => amountIn(unit, each)),
      ]),
    ),
  }),
});
