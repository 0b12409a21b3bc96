import * as z from "zod";
import { defineReport } from "@/lib/reports/define";
import { listAccounts } from "@/lib/store/team/accounts";
import { listLinks } from "@/lib/store/team/links";
import { countForeignCalls } from "@/lib/store/team/pushes";
import { tokensSeenBy } from "@/lib/store/team/tokens";
import { foreignCallsNote } from "@/lib/team/foreign-calls";

export default defineReport({
  summary: "Accounts and open invitations",
  audience: "admin",
  input: z.object({}),
  async run({ store: { sql }, now, account: viewer }) {
    const links = await listLinks(sql, now);
    const tokens = await tokensSeenBy(sql, viewer);
    const joined = (await listAccounts(sql)).map(({ email, name, role }) => {
      const pushedAt = Math.max(
        0,
        ...tokens.map((token) => (token.person === name && token.pushedAt) || 0),
      );
      const isReset = links.some((link) => link.email === email);
      const state = isReset ? ("reset" as const) : ("active" as const);
      return {
        email,
        name,
        role,
        state,
        pushedAt: pushedAt > 0 ? new Date(pushedAt).toISOString() : null,
      };
    });
    const invited = links
      .filter(({ purpose }) => purpose === "invitation")
      .map(({ email, name, role }) => ({
        email,
        name,
        role,
        state: "invited" as const,
        pushedAt: null,
      }));
    return { people: [...joined, ...invited], foreignCalls: await countForeignCalls(sql) };
  },
  table: ({ people, foreignCalls }) => ({
    notes: foreignCalls.map(foreignCallsNote),
    lead:
      people.length === 0
        ? "There are no accounts. `outlay serve --accounts` makes the first."
        : undefined,
    columns: ["Name", "Email", "Role", "State", "Last push"].map((title) => ({
      title,
      format: "text",
    })),
    rows: people.map(({ name, email, role, state, pushedAt }) => [
      name,
      email,
      role,
      state,
      pushedAt ?? "",
    ]),
  }),
});
