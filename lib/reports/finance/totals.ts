import * as z from "zod";
import { defineReport } from "../define";
import { rangeFields } from "../fields";
import { readStatement } from "./read-statement";

export default defineReport({
  summary: "The statement's totals and budgets alone, which are quicker to work out",
  audience: "finance",
  input: z.strictObject(rangeFields),
  run: (context, input) =>
    context.store.snapshot(async (sql) => {
      const { statement } = await readStatement(sql, context, { ...input, depth: "totals" });
      const { currency, since, until, total, budgets } = statement;
      return { currency, since, until, total, budgets };
    }),
});
