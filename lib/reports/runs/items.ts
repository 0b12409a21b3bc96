import * as z from "zod";
import { countOf } from "@/lib/format/numbers";
import { isInRanges } from "@/lib/runs/address";
import { COST_UNITS } from "@/lib/runs/cost-units";
import { itemRowsOf } from "@/lib/runs/items";
import { defineReport } from "../define";
import { limitField } from "./limit";
import { callsField, findThread, openRun, runField, threadField } from "./open-run";

export default defineReport({
  summary: "The items in a run's context that cost most to write and carry",
  audience: "member",
  input: z.strictObject({
    run: runField,
    thread: threadField.optional().describe("Only this thread"),
    calls: callsField
      .optional()
      .describe("Only what came with these calls of the thread, such as 12-30,41"),
    sort: z.enum(COST_UNITS).default("usd").describe("What to rank by"),
    limit: limitField,
  }),
  csvDefaults: { limit: 0 },

  async run(context, { calls, sort, limit, ...input }) {
    const run = await openRun(context, input.run);
    const threads = input.thread || calls ? [findThread(run, input.thread)] : run.threads;
    const rows = threads
      .flatMap((thread) => itemRowsOf(thread, context.settings.weights))
      .filter((row) => row.inputEquivalents > 0 && (!calls || isInRanges(row.firstCall, calls)))
      .sort((a, b) => (b[sort] ?? 0) - (a[sort] ?? 0) || b.inputEquivalents - a.inputEquivalents);
    return { run: run.id, items: rows.length, rows: limit > 0 ? rows.slice(0, limit) : rows };
  },

  table: ({ items, rows }) => ({
    lead: `${rows.length < items ? `The costliest ${rows.length} of ` : ""}${countOf(items, "item")}.`,
    columns: [
      { title: "Item", format: "text" },
      { title: "Component", format: "text" },
      { title: "Dollars", format: "usd" },
      { title: "Input-equivalents", format: "tokens" },
      { title: "Size", format: "tokens" },
      { title: "First call", format: "count" },
      { title: "Last call", format: "count" },
      { title: "Thread", format: "text" },
    ],
    rows: rows.map((row) => [
      row.name,
      row.component,
      row.usd,
      row.inputEquivalents,
      row.size,
      row.firstCall,
      row.lastCall,
      row.threadName,
    ]),
  }),
});
