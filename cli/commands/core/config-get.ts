import { stringify } from "yaml";
import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { print, printJson } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { toggle } from "@/lib/reports/fields";
import { pathOf, settingKey } from "@/lib/settings/key";
import { valueAt } from "@/lib/settings/tree";
import { readSettings, readUserSettings } from "@/lib/store/settings";

export default defineCommand({
  summary: "Print the settings in force, as YAML that `config import` reads",
  examples: [
    "outlay config get",
    "outlay config get cost.hourlyRate",
    "outlay config get --changed > settings.yaml",
  ],
  arguments: ["key"],
  input: z.object({
    key: settingKey.optional(),
    changed: toggle.describe("Leave out the defaults"),
    json: jsonField,
  }),
  async run({ key, changed, json }) {
    const path = key === undefined ? [] : pathOf(key);
    const read = changed ? readUserSettings : readSettings;
    const value = valueAt(await withStore<unknown>(({ sql }) => read(sql)), path);
    if (json) printJson(value);
    else print(stringify(value ?? null).trimEnd());
  },
});
