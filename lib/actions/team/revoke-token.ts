import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { revokeToken } from "@/lib/store/team/tokens";

export default defineAction({
  summary: "Revoke a token",
  alsoFor: ["member", "finance"],
  input: z.strictObject({ id: z.string().max(100) }),
  run: ({ store, account }, { id }) => store.write(({ sql }) => revokeToken(sql, account, id)),
});
