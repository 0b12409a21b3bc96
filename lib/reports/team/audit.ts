import * as z from "zod";
import type { Column } from "@/lib/format/table";
import { defineReport } from "@/lib/reports/define";
import { readAudit } from "@/lib/store/team/audit";
import { auditWords } from "@/lib/team/audit-words";

const MOST_ENTRIES = 100_000;

export default defineReport({
  summary: "Who changed what and when, newest first",
  audience: "admin",
  input: z.object({
    limit: z.coerce
      .number()
      .int()
      .min(1)
      .max(MOST_ENTRIES)
      .default(200)
      .describe("How many entries; CSV has up to 100,000"),
    before: z.coerce
      .number()
      .int()
      .min(1)
      .max(2 ** 31 - 1)
      .optional()
      .describe("Only entries with a lower number"),
  }),
  csvDefaults: { limit: MOST_ENTRIES },
  async run({ store }, input) {
    const entries = await readAudit(store.sql, input);
    return {
      entries: entries.map((entry) => ({
        ...entry,
        at: new Date(entry.at).toISOString(),
        /** The detail in words. */
        words: auditWords(entry.detail),
      })),
    };
  },
  table: ({ entries }) => ({
    columns: [
      ...["Entry", "When", "Who", "Action", "Detail"].map(
        (title): Column => ({ title, format: "text" }),
      ),
      { title: "Input as JSON", format: "text", csvOnly: true },
    ],
    rows: entries.map(({ id, at, who, action, words, detail }) => [
      id,
      at,
      who,
      action,
      words,
      detail,
    ]),
  }),
});
