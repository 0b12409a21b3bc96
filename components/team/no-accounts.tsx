import { EmptyState } from "@/components/ui/empty-state";

export function NoAccounts() {
  return (
    <EmptyState title="This server has no accounts" command="outlay serve --accounts">
      It answers only on this machine. With accounts, a team can sign in and push to it.
    </EmptyState>
  );
}
