import * as z from "zod";
import { defineReport } from "@/lib/reports/define";
import { tokensSeenBy } from "@/lib/store/team/tokens";

export default defineReport({
  summary: "Your tokens or, for an admin, everyone's",
  audience: "finance",
  input: z.object({}),
  async run({ store, account }) {
    const tokens = (await tokensSeenBy(store.sql, account)).map(
      ({ createdAt, pushedAt, ...token }) => ({
        ...token,
        createdAt: new Date(createdAt).toISOString(),
        pushedAt: pushedAt === null ? null : new Date(pushedAt).toISOString(),
      }),
    );
    return { tokens };
  },
});
