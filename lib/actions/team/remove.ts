import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { accountAt, listAccounts, removeAccount } from "@/lib/store/team/accounts";
import { deleteLinks } from "@/lib/store/team/links";
import { emailField } from "@/lib/team/account";

export default defineAction({
  summary: "Remove an account or an invitation",
  alsoFor: [],
  input: z.strictObject({ email: emailField }),
  run: ({ store }, { email }) =>
    store.write(async ({ sql }) => {
      const hasJoined = (await listAccounts(sql)).some((account) => account.email === email);
      const wasOnlyInvited = !hasJoined && (await deleteLinks(sql, email)) > 0;
      if (!wasOnlyInvited) await removeAccount(sql, await accountAt(sql, email));
      return { email };
    }),
});
