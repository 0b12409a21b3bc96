import * as z from "zod";
import { defineReport } from "@/lib/reports/define";
import { readAudit } from "@/lib/store/team/audit";

export default defineReport({
  summary: "Who changed what and when, newest first",
  audience: "admin",
  input: z.object({
    limit: z.coerce.number().int().min(1).max(100_000).default(200).describe("How many entries"),
    before: z.coerce
      .number()
      .int()
      .min(1)
      .max(2 ** 31 - 1)
      .optional()
      .describe("Only entries with a lower number"),
  }),
  async run({ store }, input) {
    const entries = await readAudit(store.sql, input);
    return {
      entries: entries.map((entry) => ({ ...entry, at: new Date(entry.at).toISOString() })),
    };
  },
  table: ({ entries }) => ({
    columns: ["Entry", "When", "Who", "Action", "Detail"].map((title) => ({
      title,
      format: "text",
    })),
    rows: entries.map(({ id, at, who, action, detail }) => [id, at, who, action, detail]),
  }),
});
