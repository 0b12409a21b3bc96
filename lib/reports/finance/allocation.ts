import * as z from "zod";
import { allocate } from "@/lib/finance/allocation";
import { linesOf } from "@/lib/finance/book";
import { defineReport } from "../define";
import { readBooks, statementFields } from "./read-statement";

export default defineReport({
  summary: "The allocation by model and by role alone, which the brief statement leaves out",
  audience: "finance",
  input: z.strictObject(statementFields),
  run: (context, input) =>
    context.store.snapshot(async (sql) => {
      const { range, reading, group, pages } = await readBooks(sql, context, input);
      const { currency } = reading;
      const lines = linesOf(pages.map(({ book }) => book));
      return {
        ...range,
        currency,
        group,
        allocation: {
          model: allocate(lines, "model", currency),
          role: allocate(lines, "role", currency),
        },
      };
    }),
});
