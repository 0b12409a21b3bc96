import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { pathOf, settingKey } from "@/lib/settings/key";
import { replaceAt } from "@/lib/settings/tree";
import { changeSettings } from "./change";

export default defineAction({
  summary: "Put a setting back to its default",
  alsoFor: [],
  input: z.strictObject({ key: settingKey }),
  run: ({ store }, { key }) => changeSettings(store, (user) => replaceAt(user, pathOf(key), null)),
});
