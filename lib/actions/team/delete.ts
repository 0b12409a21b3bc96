import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { UserError } from "@/lib/errors/user-error";
import { toggle } from "@/lib/reports/fields";
import { deleteSessions, findDeletable } from "@/lib/store/delete-sessions";

const name = z.string().trim().min(1).optional();

export default defineAction({
  summary: "Delete a person's or a project's runs, for good",
  alsoFor: [],
  input: z.strictObject({
    person: name.describe("Their runs"),
    project: name.describe("Its runs; with a person, only theirs"),
    confirm: toggle.describe("Delete. Without it, the runs are only counted"),
  }),
  async run({ store }, { confirm, ...scope }) {
    if (!scope.person && !scope.project) throw new UserError("Name a person, a project or both");
    const { runs } = await (confirm
      ? store.write((transaction) => deleteSessions(transaction, scope))
      : store.snapshot((sql) => findDeletable(sql, scope)));
    return { deleted: confirm, runs: runs.length };
  },
});
