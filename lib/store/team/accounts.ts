import { randomUUID } from "node:crypto";
import { UserError } from "@/lib/errors/user-error";
import type { Account, AccountRole } from "@/lib/team/account";
import type { Sql } from "../store";

export function selectAccounts(sql: Sql) {
  return sql
    .selectFrom("Account")
    .select(["Account.id", "Account.email", "Account.name", "Account.role"])
    .$narrowType<{ role: AccountRole }>();
}

export function listAccounts(sql: Sql): Promise<Account[]> {
  return selectAccounts(sql).orderBy("name").execute();
}

export async function hasAccounts(sql: Sql): Promise<boolean> {
  return (await selectAccounts(sql).limit(1).executeTakeFirst()) !== undefined;
}

export async function accountAt(sql: Sql, email: string): Promise<Account> {
  const account = await selectAccounts(sql).where("email", "=", email).executeTakeFirst();
  if (!account) throw new UserError(`There is no account for ${email}`, "not-found");
  return account;
}

export async function refuseIfTaken(sql: Sql, { email, name }: { email: string; name: string }) {
  for (const other of await listAccounts(sql)) {
    if (other.email === email) throw new UserError(`${email} already has an account`, "conflict");
    if (other.name.toLowerCase() === name.toLowerCase()) {
      throw new UserError(`Another account is already named ${other.name}`, "conflict");
    }
  }
}

function stamps(now: number) {
  const at = new Date(now).toISOString();
  return { createdAt: at, updatedAt: at };
}

export async function createAccount(sql: Sql, fields: Omit<Account, "id">, now: number) {
  await refuseIfTaken(sql, fields);
  const account = { id: randomUUID(), ...fields };
  await sql
    .insertInto("Account")
    .values({ ...account, emailVerified: 0, ...stamps(now) })
    .execute();
  return account;
}

/** Ends the password and every sign-in that was made with it. */
export async function removePassword(sql: Sql, { id }: Account): Promise<void> {
  await sql.deleteFrom("Credential").where("userId", "=", id).execute();
  await sql.deleteFrom("SignIn").where("userId", "=", id).execute();
}

export async function replacePassword(sql: Sql, account: Account, hashed: string, now: number) {
  await removePassword(sql, account);
  const owner = { userId: account.id, accountId: account.id, providerId: "credential" };
  await sql
    .insertInto("Credential")
    .values({ id: randomUUID(), ...owner, password: hashed, ...stamps(now) })
    .execute();
}

async function refuseIfLastAdmin(sql: Sql, account: Account): Promise<void> {
  const admins = await selectAccounts(sql).where("role", "=", "admin").execute();
  if (admins.length === 1 && admins[0]?.id === account.id) {
    throw new UserError(`${account.email} is the only admin. Make another one first.`, "conflict");
  }
}

export async function changeRole(sql: Sql, account: Account, role: AccountRole): Promise<void> {
  if (role !== "admin") await refuseIfLastAdmin(sql, account);
  await sql.updateTable("Account").set({ role }).where("id", "=", account.id).execute();
}

/** Their spend stays. */
export async function removeAccount(sql: Sql, account: Account): Promise<void> {
  await refuseIfLastAdmin(sql, account);
  await removePassword(sql, account);
  await sql.deleteFrom("Token").where("account", "=", account.id).execute();
  await sql.deleteFrom("OneTimeLink").where("email", "=", account.email).execute();
  await sql.deleteFrom("Account").where("id", "=", account.id).execute();
}
