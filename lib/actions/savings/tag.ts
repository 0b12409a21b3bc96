import * as z from "zod";
import type { Tag } from "@/lib/compare/tag";
import { readCalls, readName, readOutcome, readScores } from "@/lib/compare/tag-fields";
import { UserError } from "@/lib/errors/user-error";
import { repeatable } from "@/lib/reports/fields";
import { filterFields, filterOf } from "@/lib/reports/spend/filter";
import { readRunIds } from "@/lib/store/savings/chosen-runs";
import { writeTags } from "@/lib/store/savings/tags";
import { defineAction } from "../define";
import { createTagger } from "./tagger";

const { since, until, tz, project, person, source, model, role } = filterFields;

export default defineAction({
  summary: "Put runs, a thread or a range of calls in an arm, to compare setups",
  alsoFor: ["member"],
  input: z.strictObject({
    arm: z.string().trim().min(1, "Name the arm").describe("The setup's name"),
    run: repeatable(z.string()).describe("A run's id, or the start of it"),
    thread: z.string().optional().describe("Only this thread of the run, with its workers"),
    calls: z
      .string()
      .optional()
      .describe("Only these calls, such as 12-40; of the main thread by default"),
    task: z.string().optional().describe("What was asked. Arms are compared within a task"),
    phase: z.string().optional().describe("A stage of the task, such as plan or build"),
    outcome: z.string().optional().describe("pass or fail"),
    score: repeatable(z.string()).describe("A score, such as quality=4"),
    ...{ since, until, tz, project, person, source },
    model: model.describe("Only runs that used this model"),
    role: role.describe("Only runs with a thread in this role"),
  }),

  async run(context, { arm, thread, calls, task, phase, outcome, score, ...chosen }) {
    const { tz: _, ...filters } = chosen;
    if (Object.values(filters).every((value) => !value?.length)) {
      throw new UserError(
        "Say what to tag: a run, or a filter such as a project or a range of days",
      );
    }
    const labels = {
      arm: readName(arm),
      thread,
      ...(calls ? readCalls(calls) : {}),
      task: task ? readName(task) : undefined,
      phase: phase ? readName(phase) : undefined,
      passed: outcome ? readOutcome(outcome) : undefined,
      scores: readScores(score),
    };
    return context.store.write(async (transaction) => {
      const tagger = await createTagger(transaction.sql);
      const filter = filterOf(context, { ...chosen, run: chosen.run.map(tagger.findRun) });
      const runs = await readRunIds(transaction.sql, filter);
      if (runs.length === 0)
        throw new UserError("No run matches, so nothing was tagged", "not-found");
      if ((thread || calls) && runs.length > 1) {
        throw new UserError("A thread or a range of calls belongs to one run. Name that run.");
      }
      const tags: Tag[] = [];
      for (const run of runs) tags.push(await tagger.tagOf({ ...labels, run }));
      await writeTags(transaction, tags);
      return { arm: tags[0]?.arm ?? arm, tagged: tags.length, moved: tagger.moved(tags) };
    });
  },
});
