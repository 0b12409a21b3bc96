import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { month } from "@/lib/finance/fields";
import { formatMonth } from "@/lib/format/dates";
import { reopenMonth } from "@/lib/store/finance/closings";
import { defineAction } from "../define";

export default defineAction({
  summary: "Reopen a closed month, and record when and why",
  alsoFor: ["finance"],
  input: z.strictObject({
    month: month.describe("The month, such as 2026-06"),
    reason: z.string().trim().min(1, "Say why").max(500).describe("Why, for the record"),
  }),
  run: ({ store, now, account }, { month, reason }) =>
    store.write(async ({ sql }) => {
      const signature = { at: now, who: account?.name ?? null };
      if (await reopenMonth(sql, month, reason, signature)) return { month };
      throw new UserError(`${formatMonth(month)} is not closed`, "conflict");
    }),
});
