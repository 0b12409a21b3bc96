import { randomBytes } from "node:crypto";
import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { amount, currency, month } from "@/lib/finance/fields";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { readStatement } from "@/lib/reports/finance/read-statement";
import { addInvoice, readInvoices } from "@/lib/store/finance/invoices";
import { defineAction } from "../define";

export default defineAction({
  summary: "Enter an invoice total, to see its gap to what was worked out as paid",
  alsoFor: ["finance"],
  input: z.strictObject({
    month: month.describe("The month that it is for"),
    amount: amount.describe("Its total before tax; negative for a credit note"),
    source: z.enum(SOURCES).optional().describe("The source that it is for; by default all"),
    currency: currency.optional().describe("By default the reporting currency"),
    reference: z.string().trim().max(200).default("").describe("Its number, or a note"),
  }),
  run: (context, input) =>
    context.store.write(async ({ sql }) => {
      const { month, amount, reference, source = null } = input;
      const currency = input.currency ?? context.settings.finance.currency;
      const twin = (await readInvoices(sql, month, month)).find(
        (other) =>
          other.source === source && other.amount === amount && other.reference === reference,
      );
      if (twin) {
        const advice = "If this is another, give it a reference of its own.";
        throw new UserError(`That invoice is already entered. ${advice}`, "conflict");
      }
      const id = randomBytes(5).toString("hex");
      await addInvoice(sql, { id, month, source, amount, currency, reference }, context.now);
      // An invoice in a currency with no rate is refused here, and is not kept.
      const { statement } = await readStatement(sql, context, { month });
      return { id, currency: statement.currency, reconciliation: statement.reconciliation };
    }),
});
