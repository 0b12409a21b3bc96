import { UserError } from "@/lib/errors/user-error";
import type { Account, AccountRole, LinkPurpose } from "@/lib/team/account";
import { fingerprintOf, newSecret } from "@/lib/team/secret";
import { DAY } from "@/lib/time/zone";
import type { Sql } from "../store";
import { hasAccounts } from "./accounts";

const LIFETIMES: Record<LinkPurpose, number> = {
  "first-admin": DAY,
  invitation: 7 * DAY,
  reset: DAY,
};

function selectLinks(sql: Sql, now: number) {
  return sql
    .selectFrom("OneTimeLink")
    .select(["purpose", "email", "name", "role", "expiresAt"])
    .$narrowType<{ purpose: LinkPurpose; role: AccountRole }>()
    .where("expiresAt", ">", now);
}

/** Returns how many there were. */
export async function deleteLinks(sql: Sql, email: string): Promise<number> {
  const deleted = await sql.deleteFrom("OneTimeLink").where("email", "=", email).executeTakeFirst();
  return Number(deleted.numDeletedRows);
}

/** It replaces the address's earlier link. The secret follows a `#`, so that no server logs it. */
export async function createLink(
  sql: Sql,
  purpose: LinkPurpose,
  { email, name, role }: Omit<Account, "id">,
  now: number,
) {
  // Several servers may start at once, and each prints a first admin's link.
  if (purpose !== "first-admin") await deleteLinks(sql, email);
  await sql.deleteFrom("OneTimeLink").where("expiresAt", "<=", now).execute();
  const secret = newSecret();
  const expiresAt = now + LIFETIMES[purpose];
  await sql
    .insertInto("OneTimeLink")
    .values({ digest: fingerprintOf(secret), purpose, email, name, role, expiresAt })
    .execute();
  return { email, path: `/join#${secret}`, expiresAt: new Date(expiresAt).toISOString() };
}

export async function findLink(sql: Sql, secret: string, now: number) {
  const link = await selectLinks(sql, now)
    .where("digest", "=", fingerprintOf(secret))
    .executeTakeFirst();
  if (link && !(link.purpose === "first-admin" && (await hasAccounts(sql)))) return link;
  throw new UserError(
    "This link has been used or has expired. Ask an admin for a new one.",
    "not-found",
  );
}

export function listLinks(sql: Sql, now: number) {
  return selectLinks(sql, now).where("purpose", "!=", "first-admin").orderBy("email").execute();
}
