"use client";

import { useSession } from "@/components/data/use-session";
import { Answer, Columns, Page } from "@/components/ui/page";
import { NoAccounts } from "./no-accounts";
import { PasswordCard } from "./password-card";
import { TokensCard } from "./tokens-card";

export function AccountPage() {
  const account = useSession().data?.account;
  return (
    <Page title="Account">
      {account ? (
        <>
          <Answer>
            You are <strong>{account.name}</strong>
            {account.name !== account.email && ` (${account.email})`}, with the{" "}
            <strong>{account.role}</strong> role.
          </Answer>
          <TokensCard role={account.role} />
          <Columns>
            <PasswordCard />
          </Columns>
        </>
      ) : (
        <NoAccounts />
      )}
    </Page>
  );
}
