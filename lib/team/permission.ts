import { UserError } from "@/lib/errors/user-error";
import { DIMENSIONS } from "@/lib/ledger/spend";
import type { Account, AccountRole } from "./account";

/** The roles besides admin that each audience takes in. */
const ROLES_IN: Record<AccountRole, AccountRole[]> = {
  finance: ["finance", "member"],
  member: ["member"],
  admin: [],
};

export function isInAudience(role: AccountRole, audience: AccountRole): boolean {
  return role === "admin" || ROLES_IN[audience].includes(role);
}

/** With no account there are no accounts, and the one user may do everything. */
export function requireRole(account: Account | undefined, alsoFor: readonly AccountRole[]): void {
  if (!account || account.role === "admin" || alsoFor.includes(account.role)) return;
  throw new UserError(`The ${account.role} role does not allow this`, "forbidden");
}

export function requireAudience(account: Account | undefined, audience: AccountRole): void {
  requireRole(account, ROLES_IN[audience]);
}

/** Finance sees spend in sums: no report may be cut by run for it, or narrowed to one. */
export function refuseRunsToFinance(
  account: Account | undefined,
  input: Record<string, unknown>,
): void {
  if (account?.role !== "finance") return;
  const namesRun = [input.run ?? []].flat().length > 0;
  const isFilter = (field: string) => DIMENSIONS.some((dimension) => dimension === field);
  const cutsByRun = Object.entries(input).some(
    ([field, value]) => !isFilter(field) && [value].flat().includes("run"),
  );
  if (namesRun || cutsByRun)
    throw new UserError("The finance role does not see single runs", "forbidden");
}

/** Whose spend an upload is. */
export function senderOf(
  account: Account | undefined,
  asked: string | undefined,
): string | undefined {
  if (!account) return asked;
  if (asked === undefined || asked === account.name) return account.name;
  throw new UserError(`You can send logs only as ${account.name}`, "forbidden");
}
