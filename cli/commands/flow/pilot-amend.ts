import * as z from "zod";
import { preparedActionCommand } from "@/cli/frame/action-command";
import { readUserText } from "@/cli/frame/read-file";
import amend from "@/lib/actions/flow/pilot-amend";
import { differenceText } from "@/lib/pilot/amendments";
import { parseDocument } from "@/lib/settings/document";

export default preparedActionCommand(amend, {
  examples: [
    "outlay pilot amend settlement longer.yaml --reason 'A holiday week emptied the trial'",
  ],
  arguments: ["name", "file"],
  flags: z.object({
    name: z.string().describe("The pilot"),
    file: z.string().describe("The terms that change, in YAML or JSON; - reads stdin"),
    reason: amend.input.shape.reason,
  }),
  prepare: async ({ file, ...rest }) => ({
    ...rest,
    terms: parseDocument(await readUserText(file)),
  }),
  text: ({ name, differences }) =>
    [`Amended ${name}:`, ...differences.map((each) => `  ${differenceText(each)}`)].join("\n"),
});
