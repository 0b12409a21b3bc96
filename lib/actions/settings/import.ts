import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { UserError } from "@/lib/errors/user-error";
import { parseDocument } from "@/lib/settings/document";
import { isTree, merge } from "@/lib/settings/tree";
import { changeSettings, respelled } from "./change";

export default defineAction({
  summary: "Merge a YAML or JSON file into the settings",
  alsoFor: [],
  input: z.strictObject({
    text: z
      .string()
      .max(2 ** 22)
      .describe("The file's text"),
  }),
  async run({ store }, { text }) {
    const patch = parseDocument(text);
    if (!isTree(patch)) {
      throw new UserError(
        "The file holds no settings. Write names and values, such as timeZone: UTC",
      );
    }
    return changeSettings(store, (user) => merge(user, respelled(patch)));
  },
});
