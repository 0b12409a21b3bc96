import * as z from "zod";
import { defineReport } from "@/lib/reports/define";
import { settingsSchema } from "@/lib/settings/schema";
import { leavesOf, valueAt } from "@/lib/settings/tree";
import { readUserSettings } from "@/lib/store/settings";

export default defineReport({
  summary: "The settings in force, and which of them were set",
  audience: "member",
  input: z.object({}),
  async run({ store, settings }) {
    const user = await readUserSettings(store.sql);
    return { settings, user, defaults: settingsSchema.parse({}) };
  },
  table: ({ settings, user }) => ({
    columns: [
      { title: "Setting", format: "text" },
      { title: "From", format: "text" },
      { title: "Value", format: "text" },
    ],
    rows: leavesOf(settings).map(({ path, value }) => [
      path.join("."),
      valueAt(user, path) === undefined ? "default" : "set",
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  }),
});
