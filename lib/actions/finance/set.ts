import * as z from "zod";
import { financeSettings } from "@/lib/finance/settings";
import { replaceAt } from "@/lib/settings/tree";
import { defineAction } from "../define";
import { changeSettings } from "../settings/change";

export default defineAction({
  summary: "Change finance settings, which the finance role may do",
  alsoFor: ["finance"],
  input: z
    .partialRecord(financeSettings.keyof(), z.unknown())
    .describe("Each value replaces that finance setting whole; null resets it"),
  run: ({ store }, values) =>
    changeSettings(store, (user) =>
      Object.entries(values).reduce(
        (tree, [key, value]) => replaceAt(tree, ["finance", key], value),
        user,
      ),
    ),
});
