import * as z from "zod";

export const contextSettings = z.strictObject({
  specWords: z
    .array(z.string().trim().toLowerCase().min(1))
    .default(["plan", "spec", "design", "architecture"])
    .describe("A Markdown file with one of these in its path is a plan or specification"),
});
export type ContextSettings = z.output<typeof contextSettings>;
