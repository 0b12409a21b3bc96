import * as z from "zod";
import { preparedActionCommand } from "@/cli/frame/action-command";
import { readUserText } from "@/cli/frame/read-file";
import importSettings from "@/lib/actions/settings/import";
import { changedSettings } from "./changed-settings";

export default preparedActionCommand(importSettings, {
  examples: ["outlay config import settings.yaml"],
  arguments: ["file"],
  flags: z.object({ file: z.string().describe("YAML or JSON; - reads stdin") }),
  prepare: async ({ file }) => ({ text: await readUserText(file) }),
  text: changedSettings,
});
