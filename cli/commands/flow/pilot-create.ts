import * as z from "zod";
import { preparedActionCommand } from "@/cli/frame/action-command";
import { readUserText } from "@/cli/frame/read-file";
import create from "@/lib/actions/flow/pilot-create";
import { formatRange } from "@/lib/format/dates";
import { parseDocument } from "@/lib/settings/document";

export default preparedActionCommand(create, {
  examples: ["outlay pilot create pilot.yaml"],
  arguments: ["file"],
  flags: z.object({ file: z.string().describe("YAML or JSON; - reads stdin") }),
  prepare: async ({ file }) => ({ terms: parseDocument(await readUserText(file)) }),
  text: ({ terms: { name, repo, trial, cost }, hasChanges }) =>
    [
      `Created ${name}, with a trial of ${formatRange(trial.from, trial.to)}. Its terms are locked.`,
      !hasChanges && `There are no changes of ${repo} yet. Sync or import them.`,
      !cost.confirmed && "Its cost assumptions are copied from the settings, and not confirmed.",
    ]
      .filter(Boolean)
      .join("\n"),
});
