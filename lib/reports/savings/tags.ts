import * as z from "zod";
import { knownLabel } from "@/lib/compare/arms";
import { callRange, outcomeText, scoreOf } from "@/lib/compare/tag";
import { countOf } from "@/lib/format/numbers";
import { readRunLabels } from "@/lib/store/savings/chosen-runs";
import { readTags } from "@/lib/store/savings/tags";
import { defineReport } from "../define";
import { repeatable } from "../fields";
import { wholeRunIds } from "../spend/filter";

export default defineReport({
  summary: "The arms, and what is tagged in each",
  audience: "member",
  input: z.strictObject({
    arm: z.string().optional().describe("Only this arm"),
    run: repeatable(z.string()).describe("Only this run, by its id or the start of it"),
  }),

  async run(context, { arm, run }) {
    const { store } = context;
    const all = await readTags(store.sql, await wholeRunIds(context, run));
    const name = arm && knownLabel(all, "arm", arm);
    const tags = all.filter((tag) => !name || tag.arm === name);
    const labels = await readRunLabels(store.sql, [...new Set(tags.map((tag) => tag.run))]);
    return {
      arms: [...new Set(tags.map((tag) => tag.arm))],
      tags: tags.map((tag) => ({ ...tag, name: labels.get(tag.run)?.name ?? tag.run })),
    };
  },

  // Its CSV is a file that `tags import` reads.
  table({ arms, tags }, { run }) {
    const scores = [...new Set(tags.flatMap((tag) => Object.keys(tag.scores)))].sort();
    const texts = ["Arm", "Run", "Thread", "Calls", "Task", "Phase", "Outcome"];
    return {
      lead:
        tags.length === 0
          ? `${run.length > 0 ? "No tag matches" : "Nothing is tagged"}. To add one, run: outlay tag ARM --run ID`
          : `${countOf(tags.length, "tag")} in ${countOf(arms.length, "arm")}.`,
      columns: [
        ...texts.map((title) => ({ title, format: "text" as const })),
        ...scores.map((title) => ({ title, format: "decimal" as const })),
      ],
      rows: tags.map((tag) => [
        tag.arm,
        tag.run,
        tag.thread,
        callRange(tag),
        tag.task,
        tag.phase,
        outcomeText(tag),
        ...scores.map((name) => scoreOf(tag, name)),
      ]),
    };
  },
});
