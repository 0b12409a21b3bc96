import * as z from "zod";

export const pathPatterns = z.array(z.string().trim().min(1).max(500));

/** What a task may touch. The names are those of the file that users write. */
export const contractSchema = z.strictObject({
  task: z.string().max(500).optional(),
  editable_files: pathPatterns.optional().describe("Left out, anything not frozen may be edited"),
  read_only_contracts: pathPatterns.optional().describe("Frozen paths"),
  verification_gates: z.array(z.string().max(500)).optional().describe("Listed, and never run"),
});
export type Contract = z.output<typeof contractSchema>;
