import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { accountAt, changeRole } from "@/lib/store/team/accounts";
import { emailField, roleField } from "@/lib/team/account";

export default defineAction({
  summary: "Change an account's role",
  alsoFor: [],
  input: z.strictObject({ email: emailField, role: roleField }),
  async run({ store }, { email, role }) {
    await store.write(async ({ sql }) => changeRole(sql, await accountAt(sql, email), role));
    return { email, role };
  },
});
