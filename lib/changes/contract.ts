import * as z from "zod";

// A pattern that is mistyped in these ways would match nothing, and so let every breach pass.
const pathPattern = z
  .string()
  .trim()
  .min(1, "The path is empty. Put one that starts with ! in quotes.")
  .max(500)
  .refine((pattern) => !/^[“”„‘’]/.test(pattern), 'Use straight quotes, as in "src/**"')
  .refine(
    (pattern) => !pattern.replace(/\{.*\}/, "").includes(","),
    "List several paths as [src/**, docs/**]. For a comma in a name, write ?",
  );

export const pathPatterns = z.array(pathPattern);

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
