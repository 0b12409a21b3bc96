import * as z from "zod";
import { DIMENSION_LABELS, TOKEN_TERMS } from "@/lib/format/labels";
import { countOf, formatPercent, formatUsd } from "@/lib/format/numbers";
import type { Cell, Column } from "@/lib/format/table";
import { type Amounts, amountIn } from "@/lib/format/units";
import { DIMENSIONS, type Dimension } from "@/lib/ledger/spend";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { defineReport } from "../define";
import { amountsOf } from "./amounts";
import { filterFields, readFilter } from "./filter";
import { sumMarkedSpend } from "./marked";
import { callsAndGaps, cutsCalls, describeGaps, type Usage, usageOf } from "./totals";

const PERIODS: readonly Dimension[] = ["day", "week", "month"];
const WITHIN_CALLS: readonly Dimension[] = ["part", "component", "tool"];

export default defineReport({
  summary: "Where the money went",
  audience: "finance",
  input: z.strictObject({
    by: z.enum(DIMENSIONS).default("part").describe("What each row stands for"),
    ...filterFields,
  }),

  async run(context, input) {
    const { by } = input;
    const { weights } = context.settings;
    const filter = await readFilter(context, input);
    const { spend, calls, gaps } = await context.store.snapshot(async (sql) => ({
      spend: await sumMarkedSpend(sql, [by], filter),
      ...(await callsAndGaps(sql, filter)),
    }));
    const splitsCalls = WITHIN_CALLS.some((name) => name === by || filter[name]?.length);
    const rows = spend.map((row) => ({
      key: row[by],
      ...usageOf([row], weights),
      addedTokens: row.addedTokens,
      isUnpriced: row.isUnpriced,
      /** Null where a call is shared between rows. */
      calls: splitsCalls ? null : row.calls,
      unpricedCalls: splitsCalls ? null : row.unpricedCalls,
    }));
    if (!PERIODS.includes(by)) {
      rows.sort((a, b) => b.usd - a.usd || b.inputEquivalents - a.inputEquivalents);
    }
    const total = { ...usageOf(spend, weights), ...amountsOf(spend, weights), calls };
    return { by, timeZone: filter.zone, total, rows, gaps };
  },

  table({ by, total, rows, gaps }, input) {
    const columns: Column[] = [
      { title: DIMENSION_LABELS[by], format: "text" },
      { title: "Dollars", format: "usd" },
      { title: "Share", format: "percent" },
      { title: "Input-equivalents", format: "tokens" },
      { title: "Tokens added", format: "tokens" },
      { title: "Calls", format: "count", csvOnly: rows.some(({ calls }) => calls === null) },
      ...TOKEN_CLASSES.map(
        (name): Column => ({
          title: TOKEN_TERMS[name].label,
          format: "count",
          csvOnly: true,
        }),
      ),
    ];
    const cells = (key: string, row: Usage & Amounts & { calls: number | null }): Cell[] => {
      const usd = amountIn("usd", row);
      return [
        key || "(none)",
        usd,
        usd === null || total.usd === 0 ? null : usd / total.usd,
        row.inputEquivalents,
        row.addedTokens,
        row.calls,
        ...TOKEN_CLASSES.map((name) => row.tokens[name]),
      ];
    };
    const [first] = rows;
    const largest =
      first && first.usd > 0 && !PERIODS.includes(by)
        ? ` The largest ${by} is ${first.key || "(none)"}, at ${formatPercent(first.usd / total.usd)}.`
        : "";
    const cost = total.isUnpriced
      ? "without a price"
      : `cost ${formatUsd(total.usd)} at API prices`;
    const subject = `${cutsCalls(input) ? "This share of " : ""}${countOf(total.calls, "call")}`;
    const isNarrowed =
      input.since || input.until || DIMENSIONS.some((name) => input[name].length > 0);
    const nothing = isNarrowed
      ? "No calls match these filters."
      : "There are no calls yet. To import logs, run: outlay ingest PATH";
    return {
      lead: first ? `${subject} ${cost}.${largest}` : nothing,
      columns,
      rows: rows.map((row) => cells(row.key, row)),
      total: first && cells("Total", total),
      notes: describeGaps(gaps, input),
    };
  },
});
