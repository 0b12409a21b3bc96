import { useQueryClient } from "@tanstack/react-query";
import { CircleUser, LogOut, Users } from "lucide-react";
import { redirect, usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { ApiError } from "@/components/data/request";
import { useSession } from "@/components/data/use-session";
import { SignInPage } from "@/components/team/sign-in-page";
import { useSessionChange } from "@/components/team/use-session-change";
import { IconButton } from "@/components/ui/button";
import { PAGE_GROUPS, type PageLink } from "./pages";

const FINANCE_PATHS = ["/spend", "/finance", "/account"];
const ACCOUNT_PAGE = { path: "/account", label: "Account", icon: CircleUser };
const TEAM_PAGE = { path: "/team", label: "Team", icon: Users };

/** A sign-in can expire or be ended by an admin at any moment, and the next request tells. */
function useSignInCheck(): void {
  const client = useQueryClient();
  useEffect(
    () =>
      client.getQueryCache().subscribe((event) => {
        const error =
          event.type === "updated" && event.action.type === "error" && event.action.error;
        if (error instanceof ApiError && error.status === 401)
          void client.invalidateQueries({ queryKey: ["session"] });
      }),
    [client],
  );
}

/** Decides whether the page is drawn in its frame, on its own, or not at all. */
export function AccountGate({ page, framed }: { page: ReactNode; framed: ReactNode }) {
  const { data: session, isPending } = useSession();
  const pathname = usePathname();
  useSignInCheck();
  if (pathname === "/join") return page;
  if (isPending) return null;
  if (session?.accounts && !session.account) return <SignInPage />;
  const isForFinance = FINANCE_PATHS.some((path) => `${pathname}/`.startsWith(`${path}/`));
  if (session?.account?.role === "finance" && !isForFinance) redirect("/finance");
  return framed;
}

/** The pages that the navigation offers to whoever is looking. */
export function usePageGroups(): PageLink[][] {
  const role = useSession().data?.account?.role;
  if (!role) return PAGE_GROUPS;
  if (role !== "finance")
    return [...PAGE_GROUPS, role === "admin" ? [TEAM_PAGE, ACCOUNT_PAGE] : [ACCOUNT_PAGE]];
  return [PAGE_GROUPS.flat().filter(({ path }) => FINANCE_PATHS.includes(path)), [ACCOUNT_PAGE]];
}

/** At the foot of the navigation. */
export function AccountMenu() {
  const account = useSession().data?.account;
  const signOut = useSessionChange("sign-out", "/");
  if (!account) return null;
  return (
    <div className="flex items-center justify-between gap-1 border-t pt-2 pl-2">
      <div className="min-w-0 text-xs">
        <p className="truncate font-medium" title={account.email}>
          {account.name}
        </p>
        <p className="text-muted">{account.role}</p>
      </div>
      <IconButton label="Sign out" icon={LogOut} onClick={() => signOut.mutate({})} />
    </div>
  );
}
