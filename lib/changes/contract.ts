import * as z from "zod";

export const pathPatterns = z.array(z.string().trim().min(1).max(500));

/** Where a repo keeps the contract of the task in hand. */
export const CONTRACT_PATH = ".outlay/contract.yaml";

/** What a task may touch. The names are those of the file that users write. */
export const contractSchema = z.strictObject({
  task: z.string().max(500).optional(),
  editable_files: pathPatterns.optional().describe("Left out, anything not frozen may be edited"),
  read_only_contracts: pathPatterns.optional().describe("Frozen paths"),
  editable_checks: pathPatterns.optional().describe("Tests and CI files that may be weakened"),
  verification_gates: z.array(z.string().max(500)).optional().describe("Listed, and never run"),
});
export type Contract = z.output<typeof contractSchema>;
