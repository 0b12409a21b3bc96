import * as z from "zod";
import { sourceLimits } from "@/lib/format/source-limits";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { knownModels } from "@/lib/prices/known-models";
import { modelLevers } from "@/lib/replay/cheaper-models";
import { leverTerm } from "@/lib/replay/lever-terms";
import { ranker } from "@/lib/replay/ranking";
import { dollarsOf, PROJECTION_NOTE, rankingLead } from "@/lib/replay/wording";
import { sumSpend } from "@/lib/store/spend";
import { defineReport } from "../define";
import { filterFields, filterOf } from "../spend/filter";
import { filteredTapes, replayInputs } from "./replay-inputs";

export default defineReport({
  summary: "Every lever by what it would save, and the best rollover size",
  audience: "member",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const filter = filterOf(context, input);
    const inputs = replayInputs(context);
    const spend = await sumSpend(context.store.sql, ["role", "model", "source"], filter);
    const cheaper = modelLevers(spend, inputs.prices, context.now);
    const ranking = ranker(cheaper, inputs, context.settings.weights);
    for await (const tape of filteredTapes(context, filter)) ranking.add(tape);
    return {
      basis: "estimated" as const,
      ...ranking.result(),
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
