import * as z from "zod";
import { preparedActionCommand } from "@/cli/frame/action-command";
import set from "@/lib/actions/settings/set";
import { parseDocument } from "@/lib/settings/document";
import { settingKey } from "@/lib/settings/key";
import { changedSettings } from "./changed-settings";

export default preparedActionCommand(set, {
  examples: [
    "outlay config set timeZone Europe/London",
    "outlay config set prices.my-model '{ input: 5, output: 25 }'",
  ],
  arguments: ["key", "value"],
  flags: z.object({
    key: settingKey,
    value: z
      .string()
      .trim()
      .min(1, "Give a value")
      .describe("Text, a number, or a list or section in YAML or JSON"),
  }),
  // Plain text such as `**/schema/**` is not YAML. The schema turns it into a number where it wants one.
  prepare: ({ key, value }) => ({
    key,
    value: /^([[{"']|null$)/.test(value) ? parseDocument(value) : value,
  }),
  text: changedSettings,
});
