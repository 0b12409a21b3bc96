import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { newTerms } from "@/lib/pilot/written";
import { readRepos } from "@/lib/store/changes/repos";
import { addPilotVersion, isNamed, readPilots } from "@/lib/store/pilots";
import { defineAction } from "../define";

export default defineAction({
  summary: "Create a pilot, and lock its terms",
  alsoFor: [],
  input: z.strictObject({ terms: z.unknown().describe("What a pilot's file holds") }),
  async run({ store, settings, now, account }, input) {
    const terms = newTerms(settings, input.terms);
    return store.write(async ({ sql }) => {
      if ((await readPilots(sql)).some((pilot) => isNamed(pilot, terms.name))) {
        throw new UserError(
          `There is a pilot named ${terms.name}, and its terms are locked. Amend it, or choose another name.`,
          "conflict",
        );
      }
      await addPilotVersion(sql, 0, {
        terms,
        at: now,
        author: account?.email ?? null,
        reason: null,
      });
      const hasChanges = (await readRepos(sql)).some(({ repo }) => repo === terms.repo);
      return { terms, hasChanges };
    });
  },
});
