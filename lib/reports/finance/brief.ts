import * as z from "zod";
import type { Book } from "@/lib/finance/book";
import type { Statement } from "@/lib/finance/statement";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";
import { defineReport } from "../define";
import { readStatement, statementFields } from "./read-statement";

/** A closed month's lines name their models. For the others, the ledger is asked. */
async function unpricedModelsIn(sql: Sql, { since, until, timeZone: zone, lines }: Book) {
  const unpriced = lines.filter(({ unpricedCalls }) => unpricedCalls > 0);
  if (unpriced.every(({ model }) => model)) return unpriced.map(({ model }) => model);
  const project = [...new Set(unpriced.map((line) => line.project))];
  const spend = await sumSpend(sql, ["model"], { since, until, zone, project });
  return spend.filter(({ unpricedCalls }) => unpricedCalls > 0).map(({ model }) => model);
}

export default defineReport({
  summary: "The statement without its allocation by model and by role, which takes longest",
  audience: "finance",
  input: z.strictObject(statementFields),
  run: (context, input) =>
    context.store.snapshot(async (sql): Promise<Statement> => {
      const { statement, books } = await readStatement(sql, context, { ...input, depth: "brief" });
      const models: string[] = [];
      for (const book of books) models.push(...(await unpricedModelsIn(sql, book)));
      return {
        ...statement,
        allocation: { ...statement.allocation, model: [], role: [] },
        gaps: { ...statement.gaps, unpricedModels: [...new Set(models)].sort() },
      };
    }),
});
