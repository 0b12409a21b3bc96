import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { UserError } from "@/lib/errors/user-error";
import { accountAt, changeRole } from "@/lib/store/team/accounts";
import { listLinks } from "@/lib/store/team/links";
import { emailField, roleField } from "@/lib/team/account";

export default defineAction({
  summary: "Change an account's role",
  alsoFor: [],
  input: z.strictObject({ email: emailField, role: roleField }),
  async run({ store, now }, { email, role }) {
    await store.write(async ({ sql }) => {
      const links = await listLinks(sql, now);
      if (links.some((link) => link.purpose === "invitation" && link.email === email)) {
        throw new UserError(`${email} has not joined yet. Invite them again, with the new role.`);
      }
      await changeRole(sql, await accountAt(sql, email), role);
    });
    return { email, role };
  },
});
