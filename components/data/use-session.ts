import { useQuery } from "@tanstack/react-query";
import type { Session } from "@/lib/team/session";
import { getJson } from "./request";

/** Who is looking, and what this server offers. */
export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: () => getJson<Session>("/api/session") });
}

/** Without accounts, the one user is the admin. Undefined until the server has said. */
export function useIsAdmin(): boolean | undefined {
  const { data } = useSession();
  return data && (!data.accounts || data.account?.role === "admin");
}

/** The finance role sees spend only in sums. Undefined until the server has said. */
export function useSeesRuns(): boolean | undefined {
  const { data } = useSession();
  return data && data.account?.role !== "finance";
}
