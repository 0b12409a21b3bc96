import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { UserError } from "@/lib/errors/user-error";
import { createToken } from "@/lib/store/team/tokens";
import { nameField, TOKEN_SCOPES } from "@/lib/team/account";
import { requireAudience } from "@/lib/team/permission";

export default defineAction({
  summary: "Make a token, to push or to read reports",
  alsoFor: ["member", "finance"],
  input: z.strictObject({
    label: nameField.describe("Where it will be used"),
    scope: z.enum(TOKEN_SCOPES).default("push"),
  }),
  async run({ store, now, account }, input) {
    if (!account)
      throw new UserError("A token belongs to an account, and this server has none", "conflict");
    if (input.scope === "push") requireAudience(account, "member");
    return store.write(({ sql }) => createToken(sql, account, input, now));
  },
});
