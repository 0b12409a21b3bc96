import { UserError } from "@/lib/errors/user-error";
import type { Audience } from "@/lib/reports/define";
import { ownerOfToken } from "@/lib/store/team/tokens";
import type { Account, TokenScope } from "@/lib/team/account";
import { requireAudience } from "@/lib/team/permission";
import type { Service } from "@/server/service";
import type { Auth } from "./auth";

export function requireAuth({ auth }: Service): Auth {
  if (auth) return auth;
  throw new UserError(
    "This server has no accounts. Start it with `outlay serve --accounts`.",
    "conflict",
  );
}

export function tokenOf(request: Request): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
}

async function tokenCaller(service: Service, request: Request, scope: TokenScope) {
  requireAuth(service);
  const owner = await ownerOfToken(service.store.sql, tokenOf(request), scope);
  if (owner) return owner;
  throw new UserError(
    `This needs a ${scope} token that has not been revoked. Make one on the Account page.`,
    "signed-out",
  );
}

/** Who is signed in, or whose read token came with a `GET`. Undefined only without accounts. */
async function callerOf(service: Service, request: Request): Promise<Account | undefined> {
  if (!service.auth) return undefined;
  if (request.method === "GET" && tokenOf(request)) return tokenCaller(service, request, "read");
  const account = await service.auth.accountOf(request.headers);
  if (!account) throw new UserError("Sign in first", "signed-out");
  return account;
}

/** Refuses a caller who may not use the route, and gives the account of one who may. */
export async function admit(
  service: Service,
  request: Request,
  access: Audience | "push" | "anyone",
) {
  if (access === "anyone") return undefined;
  const isPush = access === "push";
  const account = await (isPush
    ? tokenCaller(service, request, "push")
    : callerOf(service, request));
  requireAudience(account, isPush ? "member" : access);
  return account;
}
