import * as z from "zod";
import { knownLabel } from "@/lib/compare/arms";
import { readCalls } from "@/lib/compare/tag-fields";
import { UserError } from "@/lib/errors/user-error";
import { deleteTags, readTags } from "@/lib/store/savings/tags";
import { defineAction } from "../define";

export default defineAction({
  summary: "Remove an arm, or the tags of a run",
  alsoFor: ["member"],
  input: z.strictObject({
    arm: z.string().optional().describe("The arm to remove tags from"),
    run: z.string().min(1).optional().describe("Only this run's tags, by its whole id"),
    thread: z
      .string()
      .optional()
      .describe("Only the tags of this thread; empty for the whole run's"),
    calls: z.string().optional().describe("Only the tag of these calls; empty for the tag of all"),
  }),

  async run({ store }, { arm, run, thread, calls }) {
    if (!arm && !run) throw new UserError("Name an arm or a run");
    const range = calls ? readCalls(calls) : { firstCall: 0, lastCall: 0 };
    return store.write(async ({ sql }) => {
      const tags = await readTags(sql);
      const name = arm && knownLabel(tags, "arm", arm);
      const chosen = tags.filter(
        (tag) =>
          (!name || tag.arm === name) &&
          (run ?? tag.run) === tag.run &&
          (thread ?? tag.thread) === tag.thread &&
          (calls === undefined ||
            (tag.firstCall === range.firstCall && tag.lastCall === range.lastCall)),
      );
      if (chosen.length === 0)
        throw new UserError("No tag matches. To list them, run: outlay tags list", "not-found");
      await deleteTags(sql, chosen);
      return { removed: chosen.length };
    });
  },
});
