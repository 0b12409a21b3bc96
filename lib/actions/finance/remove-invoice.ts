import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { removeInvoice } from "@/lib/store/finance/invoices";
import { defineAction } from "../define";

export default defineAction({
  summary: "Remove an invoice that was entered",
  alsoFor: ["finance"],
  input: z.strictObject({ id: z.string().describe("As outlay finance lists it") }),
  run: ({ store }, { id }) =>
    store.write(async ({ sql }) => {
      if (await removeInvoice(sql, id)) return { id };
      throw new UserError(`There is no invoice with the id ${id}`, "not-found");
    }),
});
