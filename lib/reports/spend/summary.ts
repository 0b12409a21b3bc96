import * as z from "zod";
import { labelOf } from "@/lib/format/labels";
import { amountIn, UNITS } from "@/lib/format/units";
import type { SpendFilter } from "@/lib/ledger/spend";
import { contextOf, TOKEN_CLASSES, type Tokens } from "@/lib/ledger/tokens";
import { COMPONENTS, PARTS } from "@/lib/ledger/vocabulary";
import type { Sql } from "@/lib/store/store";
import { addDays, DAY } from "@/lib/time/zone";
import { defineReport } from "../define";
import { AMOUNT_COLUMNS, amountsOf } from "./amounts";
import { filterFields, readFilter } from "./filter";
import { type MarkedSpend, sumMarkedSpend } from "./marked";
import { callsAndGaps, describeGaps, usageOf } from "./totals";

function figuresOf(spend: readonly MarkedSpend[], calls: number, weights: Tokens) {
  const { tokens } = usageOf(spend, weights);
  const context = contextOf(tokens);
  const cachedShare = context > 0 ? tokens.cacheRead / context : null;
  return { ...amountsOf(spend, weights), tokens, calls, cachedShare };
}

/** As many days, just before. Null for an open range, and for days with no calls. */
async function previousFigures(sql: Sql, filter: SpendFilter, weights: Tokens) {
  const { since, until } = filter;
  if (!since || !until) return null;
  const days = (Date.parse(until) - Date.parse(since)) / DAY + 1;
  const range = { since: addDays(since, -days), until: addDays(since, -1) };
  // A range of many centuries has no days before it.
  if (!z.iso.date().safeParse(range.since).success) return null;
  const spend = await sumMarkedSpend(sql, [], { ...filter, ...range });
  if (spend.length === 0) return null;
  const splitsCalls = filter.part?.length || filter.component?.length || filter.tool?.length;
  const { calls } =
    (!splitsCalls && spend[0]) || (await callsAndGaps(sql, { ...filter, ...range }));
  return { ...range, ...figuresOf(spend, calls, weights) };
}

function inOrder<Key extends string, Row extends MarkedSpend>(
  keys: readonly Key[],
  rows: Row[],
  keyOf: (row: Row) => string,
  weights: Tokens,
) {
  return keys.flatMap((key) =>
    rows.filter((row) => keyOf(row) === key).map((row) => ({ key, ...amountsOf([row], weights) })),
  );
}

export default defineReport({
  summary: "The headline figures, the same for the period before, and the parts",
  audience: "finance",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const { weights } = context.settings;
    const filter = await readFilter(context, input);
    return context.store.snapshot(async (sql) => {
      const spend = await sumMarkedSpend(sql, ["part"], filter);
      const { calls, gaps } = await callsAndGaps(sql, filter);
      const parts = inOrder(PARTS, spend, (row) => row.part, weights);
      const [largest] = parts.toSorted((a, b) => b.inputEquivalents - a.inputEquivalents);
      const solo =
        largest?.key === "solo"
          ? await sumMarkedSpend(sql, ["component"], { ...filter, part: [], role: ["solo"] })
          : [];
      const total = figuresOf(spend, calls, weights);
      return {
        total,
        previous: await previousFigures(sql, filter, weights),
        parts,
        /** Empty unless solo is the largest part. */
        soloComponents: inOrder(COMPONENTS, solo, (row) => row.component, weights),
        classes: TOKEN_CLASSES.map((key) => ({
          key,
          tokens: total.tokens[key],
          weight: weights[key],
          inputEquivalents: total.tokens[key] * weights[key],
        })),
        gaps,
        /** The gaps in words. */
        notes: describeGaps(gaps, filter),
      };
    });
  },

  table: ({ parts, notes }) => ({
    columns: [{ title: "Part", format: "text" }, ...AMOUNT_COLUMNS],
    rows: parts.map((part) => [
      labelOf("part", part.key),
      ...UNITS.map((unit) => amountIn(unit, part)),
    ]),
    notes,
  }),
});
