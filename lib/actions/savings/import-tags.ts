import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { Tag } from "@/lib/compare/tag";
import { readTagFile } from "@/lib/compare/tag-file";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { targetKey, writeTags } from "@/lib/store/savings/tags";
import { defineAction } from "../define";
import { createTagger } from "./tagger";

const MOST_REASONS = 5;

export default defineAction({
  summary: "Tag runs from a CSV or XLSX file, with their tasks, outcomes and scores",
  alsoFor: ["member"],
  input: z.strictObject({ file: z.base64().describe("The file's bytes, in base64") }),

  async run({ store }, { file }) {
    const { rows, skipped, ...columns } = await readTagFile(Buffer.from(file, "base64"));
    return store.write(async (transaction) => {
      const tagger = await createTagger(transaction.sql);
      const read = new Map<string, { line: number; tag: Tag }>();
      for (const { line, request } of rows) {
        try {
          const tag = await tagger.tagOf(request);
          const first = read.get(targetKey(tag));
          if (!first) read.set(targetKey(tag), { line, tag });
          else if (!isDeepStrictEqual(first.tag, tag)) {
            throw new UserError(`Line ${first.line} tags the same calls in another way`);
          }
        } catch (error) {
          if (!isUserError(error)) throw error;
          skipped.push({ line, reason: error.message });
        }
      }
      skipped.sort((a, b) => a.line - b.line);
      const tags = [...read.values()].map(({ tag }) => tag);
      if (tags.length === 0) {
        const reasons = skipped
          .slice(0, MOST_REASONS)
          .map(({ line, reason }) => `Line ${line}: ${reason}`);
        throw new UserError(["The file has no row that could be used.", ...reasons].join("\n"));
      }
      await writeTags(transaction, tags);
      const arms = [...new Set(tags.map(({ arm }) => arm))];
      return { tagged: tags.length, moved: tagger.moved(tags), arms, skipped, ...columns };
    });
  },
});
