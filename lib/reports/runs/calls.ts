import * as z from "zod";
import { COMPONENT_TERMS, TOKEN_TERMS } from "@/lib/format/labels";
import { countOf, formatUsd } from "@/lib/format/numbers";
import type { Column } from "@/lib/format/table";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { callRowsOf } from "@/lib/runs/calls";
import { costOf } from "@/lib/runs/cost";
import { eventsOf } from "@/lib/runs/events";
import { threadName } from "@/lib/runs/names";
import { workerSpansOf } from "@/lib/runs/workers";
import { defineReport } from "../define";
import { findThread, openRun, runField, threadField } from "./open-run";

function detail(title: string): Column {
  return { title, format: "count", csvOnly: true };
}

function outsideNotes({ usd, inputEquivalents }: ReturnType<typeof costOf>): string[] {
  if (inputEquivalents === 0) return [];
  const amount = usd === null ? "unpriced tokens" : formatUsd(usd);
  return [
    `The thread's cost also has ${amount} outside these rows, such as a compaction's own call or input logged only as a total.`,
  ];
}

export default defineReport({
  summary: "One thread call by call, with its context by component",
  audience: "member",
  input: z.strictObject({
    run: runField,
    thread: threadField.optional().describe("A thread's id, or the start of it; else the main one"),
  }),

  async run(context, input) {
    const { weights } = context.settings;
    const run = await openRun(context, input.run);
    const thread = findThread(run, input.thread);
    return {
      run: run.id,
      thread: thread.header.id,
      name: threadName(thread),
      role: thread.role,
      ...callRowsOf(thread, weights),
      workers: workerSpansOf(thread, weights),
      /** What the thread was billed that has no place among the rows. */
      outsideWindow: costOf(thread.asides, weights),
    };
  },

  table: ({ name, components, rows, outsideWindow }) => ({
    lead: `${name}: ${countOf(rows.length, "call")}.`,
    columns: [
      { title: "Call", format: "count" },
      { title: "At", format: "text" },
      { title: "Model", format: "text" },
      { title: "Context", format: "tokens" },
      { title: "Dollars", format: "usd" },
      { title: "Input-equivalents", format: "tokens" },
      { title: "Events", format: "text" },
      ...TOKEN_CLASSES.map((tokenClass) => detail(TOKEN_TERMS[tokenClass].label)),
      ...components.map((component) => detail(COMPONENT_TERMS[component].label)),
    ],
    rows: rows.map((row) => [
      row.call,
      row.at,
      row.model,
      row.context,
      row.usd,
      row.inputEquivalents,
      eventsOf(row).join("; "),
      ...TOKEN_CLASSES.map((tokenClass) => row.tokens[tokenClass]),
      ...row.window,
    ]),
    notes: outsideNotes(outsideWindow),
  }),
});
