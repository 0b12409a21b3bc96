import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { refuseIfTaken } from "@/lib/store/team/accounts";
import { createLink } from "@/lib/store/team/links";
import { emailField, nameField, roleField } from "@/lib/team/account";

export default defineAction({
  summary: "Invite someone, by a one-time link",
  alsoFor: [],
  input: z.strictObject({
    email: emailField,
    role: roleField.default("member"),
    name: nameField.optional().describe("The person whose spend they send; by default the address"),
  }),
  run: ({ store, now }, { email, role, name = email }) =>
    store.write(async ({ sql }) => {
      await refuseIfTaken(sql, { email, name });
      return createLink(sql, "invitation", { email, name, role }, now);
    }),
});
