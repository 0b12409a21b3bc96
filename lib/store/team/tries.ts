import { UserError } from "@/lib/errors/user-error";
import { countOf } from "@/lib/format/numbers";
import { fingerprintOf } from "@/lib/team/secret";
import { MINUTE } from "@/lib/time/zone";
import type { Sql } from "../store";

const MOST_TRIES = 10;
const WINDOW = 15 * MINUTE;

/** A secret for the browsers that have known an account's password. It changes with the password. */
export async function browserMarkOf(sql: Sql, email: string): Promise<string | undefined> {
  const credential = await sql
    .selectFrom("Credential")
    .innerJoin("Account", "Account.id", "Credential.userId")
    .select("Credential.password")
    .where("Account.email", "=", email)
    .executeTakeFirst();
  // The stored hash has a random salt, so the mark is no help in guessing the password.
  return credential && fingerprintOf(credential.password);
}

/**
 * Counts a try at a password before it is checked, so that parallel tries gain nothing. The count
 * is by email address or mark, and in the store, so it holds across servers and behind any proxy.
 */
export async function countTry(sql: Sql, key: string, now: number): Promise<void> {
  await sql
    .deleteFrom("SignInTries")
    .where("since", "<=", now - WINDOW)
    .execute();
  const { count, since } = await sql
    .insertInto("SignInTries")
    .values({ digest: fingerprintOf(key), count: 1, since: now })
    .onConflict((conflict) =>
      conflict.column("digest").doUpdateSet((row) => ({ count: row("SignInTries.count", "+", 1) })),
    )
    .returning(["count", "since"])
    .executeTakeFirstOrThrow();
  if (count <= MOST_TRIES) return;
  const wait = countOf(Math.ceil((since + WINDOW - now) / MINUTE), "minute");
  throw new UserError(
    `Too many wrong passwords. Try again in ${wait}, or ask an admin for a reset.`,
    "throttled",
  );
}

export async function forgetTries(sql: Sql, key: string): Promise<void> {
  await sql.deleteFrom("SignInTries").where("digest", "=", fingerprintOf(key)).execute();
}
