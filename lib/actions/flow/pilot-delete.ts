import * as z from "zod";
import { pilotName, termsOf } from "@/lib/pilot/terms";
import { readPilot, removePilot } from "@/lib/store/pilots";
import { defineAction } from "../define";

export default defineAction({
  summary: "Delete a pilot and its amendments. Its changes stay",
  alsoFor: [],
  input: z.strictObject({ name: pilotName.describe("The pilot") }),
  run: ({ store }, input) =>
    store.write(async ({ sql }) => {
      const { name } = termsOf(await readPilot(sql, input.name));
      await removePilot(sql, name);
      return { name };
    }),
});
