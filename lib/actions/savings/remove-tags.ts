import * as z from "zod";
import { knownLabel } from "@/lib/compare/arms";
import { idFinder } from "@/lib/compare/id-finder";
import { readCalls } from "@/lib/compare/tag-fields";
import { UserError } from "@/lib/errors/user-error";
import { shortThreadId } from "@/lib/runs/names";
import { findRunIds } from "@/lib/store/runs";
import { deleteTags, readTags } from "@/lib/store/savings/tags";
import { defineAction } from "../define";

const HELP = "To list the tags, run: outlay tags list";

export default defineAction({
  summary: "Remove an arm, or the tags of a run",
  alsoFor: ["member"],
  input: z.strictObject({
    arm: z.string().optional().describe("The arm to remove tags from"),
    run: z
      .string()
      .min(1)
      .optional()
      .describe("Only this run's tags, by its id or the start of it"),
    thread: z
      .string()
      .optional()
      .describe("Only the tags of this thread, by its whole id; empty for the whole run's"),
    calls: z.string().optional().describe("Only the tag of these calls; empty for the tag of all"),
  }),

  async run({ store }, { arm, run, thread, calls }) {
    if (!arm && !run) throw new UserError("Name an arm or a run");
    const range = calls ? readCalls(calls) : { firstCall: 0, lastCall: 0 };
    return store.write(async ({ sql }) => {
      const tags = await readTags(sql);
      const name = arm && knownLabel(tags, "arm", arm);
      // A tag outlasts its run. An untagged run's id must not pass for the start of a tagged one's.
      const runs = [...tags.map((tag) => tag.run), ...(run ? await findRunIds(sql, run) : [])];
      const runId = run && idFinder("run", [...new Set(runs)], HELP)(run);
      const chosen = tags.filter(
        (tag) =>
          (!name || tag.arm === name) &&
          (runId ?? tag.run) === tag.run &&
          (thread === undefined || [tag.thread, shortThreadId(tag.thread)].includes(thread)) &&
          (calls === undefined ||
            (tag.firstCall === range.firstCall && tag.lastCall === range.lastCall)),
      );
      if (chosen.length === 0) throw new UserError(`No tag matches. ${HELP}`, "not-found");
      await deleteTags(sql, chosen);
      return { removed: chosen.length };
    });
  },
});
