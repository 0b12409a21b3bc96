import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { UserError } from "@/lib/errors/user-error";
import { accountAt, removePassword } from "@/lib/store/team/accounts";
import { createLink } from "@/lib/store/team/links";
import { emailField } from "@/lib/team/account";

export default defineAction({
  summary: "Reset a password, by a one-time link",
  alsoFor: [],
  input: z.strictObject({ email: emailField }),
  run: ({ store, now, account: caller }, { email }) =>
    store.write(async ({ sql }) => {
      if (caller?.email === email)
        throw new UserError("Change your own password on the Account page");
      const account = await accountAt(sql, email);
      await removePassword(sql, account);
      return createLink(sql, "reset", account, now);
    }),
});
