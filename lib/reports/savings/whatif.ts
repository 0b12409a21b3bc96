import * as z from "zod";
import type { Cell } from "@/lib/format/table";
import type { Saving } from "@/lib/replay/cost";
import { projector } from "@/lib/replay/projection";
import {
  dollarsOf,
  PROJECTION_NOTE,
  projectionLead,
  projectionNotes,
  turnSentence,
} from "@/lib/replay/wording";
import { defineReport } from "../define";
import { filterFields, readFilter } from "../spend/filter";
import { callsAndGaps } from "../spend/totals";
import {
  checkedLevers,
  filteredTapes,
  LEVER_LIST,
  leverField,
  replayInputs,
} from "./replay-inputs";

const cellsOf = (name: string, saving: Saving): Cell[] => [
  name,
  dollarsOf(saving, "actualUsd"),
  dollarsOf(saving, "projectedUsd"),
  dollarsOf(saving, "savedUsd"),
  saving.savedShare,
  saving.savedInputEquivalents,
];

export default defineReport({
  summary: "Replay the recorded calls with something changed",
  audience: "member",
  input: z.strictObject({
    lever: leverField.describe(`What to change: ${LEVER_LIST}`),
    ...filterFields,
  }),

  async run(context, input) {
    const { sql } = context.store;
    const filter = await readFilter(context, input);
    const inputs = replayInputs(context);
    const levers = checkedLevers(context, input.lever, inputs);
    const replay = projector(levers, inputs, context.settings.weights);
    for await (const tape of filteredTapes(sql, filter)) replay.add(tape);
    const projection = replay.result();
    const unpriced = projection.unpricedCalls > 0 ? await callsAndGaps(sql, filter) : undefined;
    return {
      basis: "estimated" as const,
      levers: input.lever,
      ...projection,
      unpricedModels: unpriced?.gaps.unpricedModels ?? [],
    };
  },

  table: (result) => ({
    lead: projectionLead(result, result.levers),
    columns: [
      { title: "Role", format: "text" },
      { title: "Actual", format: "usd" },
      { title: "Projected", format: "usd" },
      { title: "Saving", format: "usd" },
      { title: "Share", format: "percent" },
      { title: "Input-equivalents saved", format: "tokens" },
    ],
    rows: result.roles.map((saving) => cellsOf(saving.role, saving)),
    total: result.runs > 0 ? cellsOf("Total", result) : undefined,
    notes: [
      turnSentence(result),
      ...projectionNotes(result),
      result.levers.length > 0
        ? PROJECTION_NOTE
        : "To see what each lever saves, run: outlay levers",
    ].filter((note) => typeof note === "string"),
  }),
});
