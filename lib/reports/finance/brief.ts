import * as z from "zod";
import type { Statement } from "@/lib/finance/statement";
import { defineReport } from "../define";
import { readStatement, statementFields } from "./read-statement";

export default defineReport({
  summary: "The statement without its allocation by model and by role, which takes longest",
  audience: "finance",
  input: z.strictObject(statementFields),
  run: (context, input) =>
    context.store.snapshot(async (sql): Promise<Statement> => {
      const { statement } = await readStatement(sql, context, { ...input, depth: "brief" });
      return { ...statement, allocation: { ...statement.allocation, model: [], role: [] } };
    }),
});
