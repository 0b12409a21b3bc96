import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { toggle } from "@/lib/reports/fields";
import { removeRepo } from "@/lib/store/changes/remove";

export default defineAction({
  summary: "Delete a repo's changes, with their logged minutes and incidents, and stop syncing it",
  alsoFor: [],
  input: z.strictObject({
    repo: repoName.describe("owner/name"),
    confirm: toggle.describe("Needed, since this cannot be undone"),
  }),
  async run({ store }, { repo, confirm }) {
    if (!confirm) {
      throw new UserError(
        `This deletes the logged minutes and incidents of ${repo} for good. Add --confirm to do it.`,
      );
    }
    const removed = await store.write(({ sql }) => removeRepo(sql, repo));
    if (removed === undefined) throw new UserError(`There is no repo ${repo}`, "not-found");
    return { repo, removed };
  },
});
