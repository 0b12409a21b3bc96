import type { Session } from "@/lib/team/session";
import type { Served } from "@/server/service";

export async function describeSession(
  request: Request,
  { auth, isDemo = false, startDemo }: Served,
): Promise<Session> {
  const account = (await auth?.accountOf(request.headers)) ?? null;
  return { accounts: auth !== undefined, account, isDemo, offersDemo: startDemo !== undefined };
}
