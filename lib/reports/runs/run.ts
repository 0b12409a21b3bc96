import * as z from "zod";
import { ledgerOf } from "@/lib/derive/ledger";
import { countOf, formatDecimal, formatTokens, formatUsd } from "@/lib/format/numbers";
import { NANO_USD, type Slice } from "@/lib/ledger/rows";
import { breakdownOf } from "@/lib/runs/breakdown";
import { callsOf, costOf } from "@/lib/runs/cost";
import { incrementRowsOf, reviewFiguresOf } from "@/lib/runs/increments";
import { limitsOf } from "@/lib/runs/limits";
import { runName, shortThreadId } from "@/lib/runs/names";
import { threadRowsOf } from "@/lib/runs/threads";
import { defineReport } from "../define";
import { describeGaps, type Gaps } from "../spend/totals";
import { openRun, runField } from "./open-run";
import { sharesOf } from "./shares";

function gapsOf(slices: readonly Slice[]): Omit<Gaps, "skippedLines"> {
  const sum = (measure: "unpricedCalls" | "unloggedNanoUsd" | "missingWorkers") =>
    slices.reduce((total, slice) => total + slice[measure], 0);
  const unpriced = slices.filter(({ unpricedCalls }) => unpricedCalls > 0);
  return {
    unpricedCalls: sum("unpricedCalls"),
    unpricedModels: [...new Set(unpriced.map(({ model }) => model))],
    unloggedUsd: sum("unloggedNanoUsd") / NANO_USD,
    missingWorkers: sum("missingWorkers"),
  };
}

export default defineReport({
  summary: "Why a run cost what it did: its threads, their roles and its increments",
  audience: "member",
  input: z.strictObject({ run: runField }),

  async run(context, input) {
    const { weights } = context.settings;
    const run = await openRun(context, input.run);
    const { slices, startedAt, endedAt, ...facts } = ledgerOf(run);
    const increments = incrementRowsOf(run, weights);
    const breakdown = breakdownOf(slices, weights);
    return {
      ...facts,
      startedAt: new Date(startedAt).toISOString(),
      endedAt: new Date(endedAt).toISOString(),
      peakContext: facts.peakContext || null,
      branches: [...new Set(slices.map(({ branch }) => branch))].filter(Boolean),
      total: costOf(run.threads.flatMap(callsOf), weights),
      ...breakdown,
      shares: {
        usd: sharesOf(breakdown, "usd"),
        inputEquivalents: sharesOf(breakdown, "inputEquivalents"),
      },
      threads: threadRowsOf(run, weights),
      increments,
      reviews: reviewFiguresOf(increments),
      gaps: gapsOf(slices),
      /** What its logs cannot show, in sentences. */
      limits: limitsOf(run),
    };
  },

  table(run) {
    const { total, threads, increments, reviews, gaps, limits } = run;
    const notes = [...describeGaps({ ...gaps, skippedLines: 0 }), ...limits];
    const cost =
      total.usd === null
        ? `used ${formatTokens(total.inputEquivalents)} input-equivalents`
        : `cost ${formatUsd(total.usd)} at API prices`;
    const { roundsPerIncrement } = reviews;
    const rounds =
      roundsPerIncrement === null
        ? "none was reviewed"
        : `rounds per reviewed increment: ${formatDecimal(roundsPerIncrement)}`;
    const reviewing = `${countOf(increments.length, "increment")}; ${rounds}.`;
    return {
      lead: `${runName(run)}: ${countOf(total.calls, "call")} ${cost}.`,
      columns: [
        { title: "Thread", format: "text" },
        { title: "Name", format: "text" },
        { title: "Role", format: "text" },
        { title: "Dollars", format: "usd" },
        { title: "Input-equivalents", format: "tokens", csvOnly: total.usd !== null },
        { title: "Calls", format: "count" },
        { title: "Peak context", format: "tokens" },
        { title: "Role decided by", format: "text" },
        { title: "Parent", format: "text", csvOnly: true },
        { title: "Models", format: "text", csvOnly: true },
      ],
      rows: threads.map(({ id, name, depth, role, logged, evidence, parent, models }) => [
        id === null ? "(log missing)" : shortThreadId(id),
        `${"· ".repeat(depth)}${name}`,
        role,
        logged?.usd ?? null,
        logged?.inputEquivalents ?? null,
        logged?.calls ?? null,
        logged?.peakContext ?? null,
        evidence,
        shortThreadId(parent ?? ""),
        models.join(" "),
      ]),
      notes: increments.length > 0 ? [reviewing, ...notes] : notes,
    };
  },
});
