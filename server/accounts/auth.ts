import { parseCookies } from "better-auth/cookies";
import { betterAuth } from "better-auth/minimal";
import type { Logger } from "pino";
import { UserError } from "@/lib/errors/user-error";
import type { Store } from "@/lib/store/store";
import { authDatabase } from "@/lib/store/team/auth-database";
import { cookieSecret } from "@/lib/store/team/cookie-secret";
import { browserMarkOf, countTry, forgetTries } from "@/lib/store/team/tries";
import type { Account, AccountRole } from "@/lib/team/account";
import { fingerprintOf } from "@/lib/team/secret";

const SIGN_IN_SECONDS = 14 * 24 * 60 * 60;
const MARK_COOKIE = "outlay.browser";
const MARK_SECONDS = 365 * 24 * 60 * 60;

export type Auth = Awaited<ReturnType<typeof createAuth>>;

/** Passwords and sign-in cookies. None of Better Auth's own routes is served. */
export async function createAuth(store: Store, log: Logger, publicUrl?: URL) {
  const isSecure = publicUrl?.protocol === "https:";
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
      useSecureCookies: isSecure,
      database: { validateSchema: false },
    },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  });

  /** Returns the headers that set the cookies. Alone, it is only for a password that was just set. */
  async function signInUncounted(email: string, password: string): Promise<Headers> {
    const { ok, status, headers } = await api.signInEmail({
      body: { email, password },
      asResponse: true,
    });
    if (status >= 500) throw new Error("Signing in failed");
    if (!ok) throw new UserError("The email address or the password is wrong", "signed-out");
    const mark = (await browserMarkOf(store.sql, email)) ?? "";
    const terms = `Max-Age=${MARK_SECONDS}; Path=/api; HttpOnly; SameSite=Strict`;
    headers.append("set-cookie", `${MARK_COOKIE}=${mark}; ${terms}${isSecure ? "; Secure" : ""}`);
    return headers;
  }

  return {
    hashPassword: (await $context).password.hash,

    async accountOf(headers: Headers): Promise<Account | undefined> {
      const user = (await api.getSession({ headers }))?.user;
      return (
        user && { id: user.id, email: user.email, name: user.name, role: user.role as AccountRole }
      );
    },

    signInUncounted,

    /** Browsers that have signed in before are counted apart, so a stranger cannot lock them out. */
    async signIn(email: string, password: string, headers: Headers): Promise<Headers> {
      const mark = await browserMarkOf(store.sql, email);
      const shown = parseCookies(headers.get("cookie") ?? "").get(MARK_COOKIE) ?? "";
      // Digests are compared, so that the time taken says nothing of the mark.
      const key = mark && fingerprintOf(shown) === fingerprintOf(mark) ? mark : email;
      await store.write(({ sql }) => countTry(sql, key, Date.now()));
      const cookies = await signInUncounted(email, password);
      await store.write(({ sql }) => forgetTries(sql, key));
      return cookies;
    },

    async signOut(headers: Headers): Promise<Headers> {
      return (await api.signOut({ headers, asResponse: true })).headers;
    },
  };
}
