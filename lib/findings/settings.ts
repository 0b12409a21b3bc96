import * as z from "zod";

export const findingsSettings = z.strictObject({
  searchShare: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe(
      "A main thread is search-heavy when search is more than this share of what it took in",
    ),
  longContextTokens: z
    .int()
    .positive()
    .default(100_000)
    .describe("A window above this size is a long context"),
});
export type FindingsSettings = z.output<typeof findingsSettings>;
