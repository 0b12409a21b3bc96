import * as z from "zod";
import { DIMENSION_LABELS, TOKEN_TERMS } from "@/lib/format/labels";
import { countOf, formatPercent, formatUsd } from "@/lib/format/numbers";
import type { Cell, Column } from "@/lib/format/table";
import { DIMENSIONS, type Dimension } from "@/lib/ledger/spend";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { sumSpend } from "@/lib/store/spend";
import { defineReport } from "../define";
import { filterFields, filterOf } from "./filter";
import { callsAndGaps, describeGaps, type Usage, usageOf } from "./totals";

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
    const filter = filterOf(context, input);
    const { spend, calls, gaps } = await context.store.snapshot(async (sql) => ({
      spend: await sumSpend(sql, [by], filter),
      ...(await callsAndGaps(sql, filter)),
    }));
    const splitsCalls = WITHIN_CALLS.some((name) => name === by || filter[name]?.length);
    const rows = spend.map((row) => ({
      key: row[by],
      ...usageOf([row], weights),
      addedTokens: row.addedTokens,
      /** Null where a call is shared between rows. */
      calls: splitsCalls ? null : row.calls,
      unpricedCalls: splitsCalls ? null : row.unpricedCalls,
    }));
    if (!PERIODS.includes(by)) {
      rows.sort((a, b) => b.usd - a.usd || b.inputEquivalents - a.inputEquivalents);
    }
    const addedTokens = rows.reduce((sum, row) => sum + row.addedTokens, 0);
    const total = { ...usageOf(spend, weights), addedTokens, calls };
    return { by, timeZone: filter.zone, total, rows, gaps };
  },

  table({ by, total, rows, gaps }) {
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
    const cells = (
      key: string,
      row: Usage & { addedTokens: number; calls: number | null; unpricedCalls?: number | null },
    ): Cell[] => {
      const usd = row.usd === 0 && (row.unpricedCalls ?? gaps.unpricedCalls) > 0 ? null : row.usd;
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
    const isPriced = total.usd > 0 || gaps.unpricedCalls === 0;
    const cost = isPriced ? `cost ${formatUsd(total.usd)} at API prices` : "without a price";
    return {
      lead: first
        ? `${countOf(total.calls, "call")} ${cost}.${largest}`
        : "No calls match. To import logs, run: outlay ingest PATH",
      columns,
      rows: rows.map((row) => cells(row.key, row)),
      total: first && cells("Total", total),
      notes: describeGaps(gaps),
    };
  },
});
