import type { Store } from "@/lib/store/store";
import { hasAccounts } from "@/lib/store/team/accounts";
import { createLink } from "@/lib/store/team/links";

/** The path of a one-time link that makes the first admin, unless there is one already. */
export function firstAdminLink(store: Store): Promise<string | undefined> {
  return store.write(async ({ sql }) => {
    if (await hasAccounts(sql)) return undefined;
    const nobody = { email: "", name: "", role: "admin" } as const;
    return (await createLink(sql, "first-admin", nobody, Date.now())).path;
  });
}
