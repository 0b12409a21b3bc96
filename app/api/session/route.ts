import type { Session } from "@/lib/team/session";
import { route } from "@/server/api/route";
import { running } from "@/server/running";

export const GET = route("finance", (): Session => {
  const { accounts, isDemo, startDemo } = running();
  return { accounts, account: null, isDemo, offersDemo: startDemo !== undefined };
});
