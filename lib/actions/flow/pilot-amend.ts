import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { differencesOf } from "@/lib/pilot/amendments";
import { pilotName, termsOf } from "@/lib/pilot/terms";
import { amendedTerms } from "@/lib/pilot/written";
import { addPilotVersion, readPilot } from "@/lib/store/pilots";
import { defineAction } from "../define";

export default defineAction({
  summary: "Change a pilot's terms, and record why",
  alsoFor: [],
  input: z.strictObject({
    name: pilotName,
    reason: z.string().trim().min(1, "Say why").max(500).describe("Shown beside the verdict"),
    terms: z.unknown().describe("The terms that change; null removes one"),
  }),
  run: ({ store, now, account }, { name, reason, terms: written }) =>
    store.write(async ({ sql }) => {
      const pilot = await readPilot(sql, name);
      const before = termsOf(pilot);
      const terms = amendedTerms(before, written);
      if (terms.name !== before.name) throw new UserError("name: A pilot keeps its name");
      const differences = differencesOf(before, terms);
      if (differences.length === 0) throw new UserError("This changes none of the terms.");
      const author = account?.email ?? null;
      await addPilotVersion(sql, pilot.length, { terms, at: now, author, reason });
      return { name: terms.name, differences };
    }),
});
