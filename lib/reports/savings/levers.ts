import * as z from "zod";
import { sumBy } from "@/lib/collections/groups";
import { sourceLimits } from "@/lib/format/source-limits";
import type { SpendFilter } from "@/lib/ledger/spend";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { knownModels } from "@/lib/prices/known-models";
import { modelLevers } from "@/lib/replay/cheaper-models";
import { leverTerm } from "@/lib/replay/lever-terms";
import { rankLevers } from "@/lib/replay/ranking";
import type { ReplayInputs } from "@/lib/replay/replay-thread";
import { addSaved, leverTrials, type Saved } from "@/lib/replay/trials";
import { dollarsOf, PROJECTION_NOTE, rankingLead } from "@/lib/replay/wording";
import { readLeverSums } from "@/lib/store/savings/lever-sums";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";
import { defineReport } from "../define";
import { filterFields, readFilter } from "../spend/filter";
import { usageOf } from "../spend/totals";
import { filteredTapes, replayInputs } from "./replay-inputs";

/** The stored sums where they can answer, plus a replay of the runs that they leave out. */
async function savingsOf(sql: Sql, filter: SpendFilter, cheaper: string[], inputs: ReplayInputs) {
  const stored = await readLeverSums(sql, filter, cheaper);
  const savings = stored ?? new Map<string, Saved>();
  const tryLevers = leverTrials(cheaper, inputs);
  for await (const tape of filteredTapes(sql, filter, { onlyUnsummed: stored !== undefined })) {
    for (const thread of tape.threads) {
      tryLevers(
        thread,
        () => savings,
        (lever, sums, saved) => addSaved(sums, lever, saved),
      );
    }
  }
  return savings;
}

export default defineReport({
  summary: "Every lever by what it would save, and the best rollover size",
  audience: "member",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const filter = await readFilter(context, input);
    const inputs = replayInputs(context);
    const { weights } = context.settings;
    const { spend, cheaper, savings } = await context.store.snapshot(async (sql) => {
      const spend = await sumSpend(sql, ["role", "model", "source"], filter);
      const cheaper = modelLevers(spend, inputs.prices, context.now);
      return { spend, cheaper, savings: await savingsOf(sql, filter, cheaper, inputs) };
    });
    const unpricedCalls = sumBy(spend, (row) => row.unpricedCalls);
    const actual = { ...usageOf(spend, weights), unpricedCalls };
    return {
      basis: "estimated" as const,
      calls: sumBy(spend, ({ calls }) => calls),
      ...rankLevers({ actual, savings }, cheaper, weights),
      limits: sourceLimits(
        spend.map(({ source }) => source as SourceName),
        ["compactions"],
      ),
      models: knownModels(context.settings.prices),
    };
  },

  table: (ranking) => ({
    lead: rankingLead(ranking),
    columns: [
      { title: "Lever", format: "text" },
      { title: "Saving", format: "usd" },
      { title: "Share", format: "percent" },
      { title: "Input-equivalents saved", format: "tokens" },
      { title: "Further compactions", format: "count" },
      { title: "What changes", format: "text", csvOnly: true },
    ],
    rows: ranking.levers
      .filter((lever) => lever.actualInputEquivalents > 0)
      .map((lever) => [
        lever.lever,
        dollarsOf(lever, "savedUsd"),
        lever.savedShare,
        lever.savedInputEquivalents,
        lever.resets,
        leverTerm(lever.lever).explanation,
      ]),
    notes: [
      "Each lever is replayed alone, so savings overlap. Combine them with: outlay whatif --lever A --lever B",
      PROJECTION_NOTE,
      ...ranking.limits,
    ],
  }),
});
