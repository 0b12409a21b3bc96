import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { month } from "@/lib/finance/fields";
import { formatMonth } from "@/lib/format/dates";
import { zoneOf } from "@/lib/reports/fields";
import { readChecklist } from "@/lib/reports/finance/checklist";
import { freezeBook } from "@/lib/store/finance/closings";
import { daysIn, monthOf } from "@/lib/time/zone";
import { defineAction } from "../define";

export default defineAction({
  summary: "List a month's checks, then freeze its statement",
  alsoFor: ["finance"],
  input: z.strictObject({ month: month.describe("A month that has ended, such as 2026-06") }),
  run: (context, { month }) =>
    context.store.write(async ({ sql }) => {
      const refuse = (reason: string) =>
        new UserError(`${formatMonth(month)} ${reason}`, "conflict");
      if (month >= monthOf(daysIn(zoneOf(context))(context.now))) {
        throw refuse("has not ended, so it cannot be closed yet");
      }
      const { checklist, statement, books } = await readChecklist(sql, context, month);
      if (statement.months[0]?.state === "closed") throw refuse("is already closed");
      if (statement.gaps.isStale) {
        throw refuse("cannot be closed while logs are being priced. Try again in a moment.");
      }
      const signature = { at: context.now, who: context.account?.name ?? null };
      for (const book of books) await freezeBook(sql, book, signature);
      return checklist;
    }),
});
