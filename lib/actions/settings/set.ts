import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { pathOf, settingKey } from "@/lib/settings/key";
import { replaceAt } from "@/lib/settings/tree";
import { changeSettings } from "./change";

export default defineAction({
  summary: "Change one setting",
  alsoFor: [],
  input: z.strictObject({
    key: settingKey,
    value: z
      .unknown()
      .refine((value) => value !== undefined, "Give a value")
      .describe("Replaces the key whole; null resets it"),
  }),
  run: ({ store }, { key, value }) =>
    changeSettings(store, (user) => replaceAt(user, pathOf(key), value)),
});
