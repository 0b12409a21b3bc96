import * as z from "zod";
import { preparedActionCommand } from "@/cli/frame/action-command";
import { readUserFile } from "@/cli/frame/read-file";
import { warn } from "@/cli/output/print";
import importTags from "@/lib/actions/savings/import-tags";
import { fileNotes, taggedSentence } from "@/lib/compare/wording";

const MOST_MEBIBYTES = 32;

export default preparedActionCommand(importTags, {
  examples: ["outlay tags import arms.csv"],
  arguments: ["file"],
  flags: z.object({
    file: z
      .string()
      .describe("Columns run and arm; optionally thread, calls, task, phase, outcome and scores"),
  }),
  prepare: async ({ file }) => ({
    file: (await readUserFile(file, MOST_MEBIBYTES)).toString("base64"),
  }),
  text(result) {
    for (const note of fileNotes(result)) warn(note);
    return taggedSentence(result);
  },
});
