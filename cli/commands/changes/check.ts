import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { readUserText } from "@/cli/frame/read-file";
import { print, printJson } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { checkBranch } from "@/ingest/forges/git/check";
import { CONTRACT_PATH } from "@/lib/changes/contract";
import { checkMarkdown, checkText } from "@/lib/guardrails/result";
import { toggle } from "@/lib/reports/fields";

export default defineCommand({
  summary: "Hold this branch's diff against a scope contract and the guardrails",
  examples: [
    "outlay check",
    "outlay check --contract task.yaml --base origin/main --committed --markdown",
  ],
  input: z.object({
    contract: z.string().optional().describe(`The scope contract; by default ${CONTRACT_PATH}`),
    base: z
      .string()
      .optional()
      .describe("What the branch will merge into; by default the default branch"),
    committed: toggle.describe("Leave out edits and files that are not committed"),
    markdown: toggle.describe("Print Markdown, for a comment on the change"),
    json: jsonField,
  }),
  async run({ json, markdown, ...options }) {
    const result = await checkBranch(process.cwd(), { ...options, readText: readUserText });
    if (json) printJson(result);
    else print(markdown ? checkMarkdown(result) : checkText(result));
    if (!result.passed) process.exitCode = 1;
  },
});
