import { betterAuth } from "better-auth/minimal";
import type { Logger } from "pino";
import { UserError } from "@/lib/errors/user-error";
import type { Store } from "@/lib/store/store";
import { authDatabase } from "@/lib/store/team/auth-database";
import { cookieSecret } from "@/lib/store/team/cookie-secret";
import { countTry, forgetTries } from "@/lib/store/team/tries";
import type { Account, AccountRole } from "@/lib/team/account";

const SIGN_IN_SECONDS = 14 * 24 * 60 * 60;

export type Auth = Awaited<ReturnType<typeof createAuth>>;

/** Passwords and sign-in cookies. None of Better Auth's own routes is served. */
export async function createAuth(store: Store, log: Logger, publicUrl?: URL) {
  const { api, $context } = betterAuth({
    baseURL: publicUrl?.origin ?? "http://localhost",
    secret: await cookieSecret(store),
    database: authDatabase(store),
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { modelName: "Account", additionalFields: { role: { type: "string", input: false } } },
    account: { modelName: "Credential" },
    session: { modelName: "SignIn", expiresIn: SIGN_IN_SECONDS, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: "outlay",
      useSecureCookies: publicUrl?.protocol === "https:",
      database: { validateSchema: false },
    },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  });

  return {
    hashPassword: (await $context).password.hash,

    async accountOf(headers: Headers): Promise<Account | undefined> {
      const user = (await api.getSession({ headers }))?.user;
      return (
        user && { id: user.id, email: user.email, name: user.name, role: user.role as AccountRole }
      );
    },

    /** Returns the headers that set the cookie. */
    async signIn(email: string, password: string): Promise<Headers> {
      await store.write(({ sql }) => countTry(sql, email, Date.now()));
      const { ok, status, headers } = await api.signInEmail({
        body: { email, password },
        asResponse: true,
      });
      if (status >= 500) throw new Error("Signing in failed");
      if (!ok) throw new UserError("The email address or the password is wrong", "signed-out");
      await store.write(({ sql }) => forgetTries(sql, email));
      return headers;
    },

    async signOut(headers: Headers): Promise<Headers> {
      return (await api.signOut({ headers, asResponse: true })).headers;
    },
  };
}
