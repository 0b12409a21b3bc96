import { randomUUID } from "node:crypto";
import { UserError } from "@/lib/errors/user-error";
import type { Account, TokenScope } from "@/lib/team/account";
import { fingerprintOf, newSecret } from "@/lib/team/secret";
import type { Sql } from "../store";
import { selectAccounts } from "./accounts";

/** The secret is returned this once. */
export async function createToken(
  sql: Sql,
  account: Account,
  { label, scope }: { label: string; scope: TokenScope },
  now: number,
) {
  const id = randomUUID();
  const token = `outlay_${newSecret()}`;
  await sql
    .insertInto("Token")
    .values({
      id,
      digest: fingerprintOf(token),
      account: account.id,
      label,
      scope,
      createdAt: now,
      pushedAt: null,
    })
    .execute();
  return { id, token, scope };
}

export function ownerOfToken(
  sql: Sql,
  token: string,
  scope: TokenScope,
): Promise<Account | undefined> {
  return selectAccounts(sql)
    .innerJoin("Token", "Token.account", "Account.id")
    .where("digest", "=", fingerprintOf(token))
    .where("scope", "=", scope)
    .executeTakeFirst();
}

export async function notePush(sql: Sql, token: string, now: number): Promise<void> {
  await sql
    .updateTable("Token")
    .set({ pushedAt: now })
    .where("digest", "=", fingerprintOf(token))
    .execute();
}

/** An admin sees and revokes everyone's tokens, and anyone else their own. */
export function tokensSeenBy(sql: Sql, viewer: Account | undefined) {
  const all = sql
    .selectFrom("Token")
    .innerJoin("Account", "Account.id", "Token.account")
    .select(["Token.id", "Account.name as person", "label", "scope", "Token.createdAt", "pushedAt"])
    .$narrowType<{ scope: TokenScope }>()
    .orderBy("Token.createdAt", "desc");
  return (viewer && viewer.role !== "admin" ? all.where("account", "=", viewer.id) : all).execute();
}

export async function revokeToken(sql: Sql, viewer: Account | undefined, id: string) {
  const token = (await tokensSeenBy(sql, viewer)).find((seen) => seen.id === id);
  if (!token) throw new UserError("There is no such token", "not-found");
  await sql.deleteFrom("Token").where("id", "=", id).execute();
  return { label: token.label, person: token.person };
}
