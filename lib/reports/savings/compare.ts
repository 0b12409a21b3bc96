import * as z from "zod";
import { curveOf } from "@/lib/compare/activity";
import { type Arm, compareArms } from "@/lib/compare/comparison";
import { DIVISORS } from "@/lib/compare/divisors";
import { comparisonTable } from "@/lib/compare/tables";
import { type Tag, taggedPart } from "@/lib/compare/tag";
import type { Trial } from "@/lib/compare/trial";
import { type TrialInputs, trialsOf } from "@/lib/compare/trials";
import { UserError } from "@/lib/errors/user-error";
import { countOf } from "@/lib/format/numbers";
import type { SpendFilter } from "@/lib/ledger/spend";
import { knownModels } from "@/lib/prices/known-models";
import { callFilter, refusePiecesOfCalls } from "@/lib/replay/filter";
import { readTapes } from "@/lib/store/savings/tapes";
import type { Sql } from "@/lib/store/store";
import { defineReport } from "../define";
import { day, repeatable } from "../fields";
import { filterFields, readFilter } from "../spend/filter";
import { storedTags, tagsAround } from "./compared-tags";
import { checkedLevers, leverField, replayInputs } from "./replay-inputs";

async function drawCurves(
  sql: Sql,
  filter: SpendFilter,
  arms: Arm[],
  byRun: Map<string, Tag[]>,
  given: TrialInputs,
) {
  const drawn = arms.flatMap(({ name, curves }) => curves.map((curve) => ({ arm: name, curve })));
  const run = drawn.map(({ curve }) => curve.run);
  if (run.length === 0) return;
  for await (const tape of readTapes(sql, { ...filter, run })) {
    for (const { arm, curve } of drawn.filter((each) => each.curve.run === tape.id)) {
      const own = byRun.get(tape.id)?.filter((tag) => tag.arm === arm && tag.task === curve.task);
      curve.points = curveOf(given.narrow(taggedPart(tape, own ?? [])), given.weights);
    }
  }
}

export default defineReport({
  summary: "Compare tagged arms, or the runs before and after a day",
  audience: "member",
  input: z.strictObject({
    arm: repeatable(z.string()).describe("The arms, baseline first; by default all, oldest first"),
    split: day.optional().describe("Compare the runs that started before this day with the rest"),
    task: repeatable(z.string()).describe("Only this task"),
    phase: repeatable(z.string()).describe("Only this phase"),
    per: z.enum(DIVISORS).optional().describe("What the headline divides a run's cost by"),
    lever: leverField.describe("A lever that was adopted, to see whether its saving came"),
    ...filterFields,
  }),

  async run(context, input) {
    const { sql } = context.store;
    const filter = await readFilter(context, input);
    refusePiecesOfCalls(filter);
    if (input.split && input.arm.length + input.task.length + input.phase.length > 0) {
      throw new UserError("Compare either tagged arms or the two sides of a day, not both");
    }
    const inputs = replayInputs(context);
    const levers = checkedLevers(context, input.lever, inputs);
    const { arms, tags, missingRuns } = input.split
      ? await tagsAround(sql, filter, input.split)
      : await storedTags(sql, input);
    const byRun = new Map<string, Tag[]>();
    for (const tag of tags) byRun.set(tag.run, [...(byRun.get(tag.run) ?? []), tag]);
    const given = {
      weights: context.settings.weights,
      narrow: callFilter(filter),
      check: input.lever.length > 0 ? { arm: arms[0] ?? "", levers, inputs } : undefined,
    };
    const trials: Trial[] = [];
    for await (const tape of readTapes(sql, filter, { wanted: (run) => byRun.has(run) })) {
      trials.push(...trialsOf(tape, byRun.get(tape.id) ?? [], given));
    }
    const sameWork = trials.some(({ task }) => task !== "");
    const comparison = compareArms(arms, trials, { per: input.per, sameWork });
    await drawCurves(sql, filter, comparison.arms, byRun, given);
    if (missingRuns > 0) {
      const message = `The figures leave out ${countOf(missingRuns, "tagged run")} that the store no longer holds.`;
      comparison.warnings.push({ kind: "missing", message });
    }
    return { levers: input.lever, ...comparison, models: knownModels(context.settings.prices) };
  },

  table: (comparison) => comparisonTable(comparison),
});
