import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { CONTROLS } from "@/components/ui/table/column";
import type { ReportResult } from "@/lib/reports";
import type { AccountRole } from "@/lib/team/account";
import { instantColumn } from "./instant-column";
import { NewToken } from "./new-token";

type Token = ReportResult<"tokens">["tokens"][number];

function Revoke({ id, label }: Token) {
  const revoke = useAction("tokens/revoke");
  return (
    <Confirm
      verb="Revoke"
      title={`Revoke “${label}”?`}
      consequence="It stops working at once. What it sent stays."
      action={revoke}
      onConfirm={() => revoke.mutate({ id })}
    />
  );
}

const COLUMNS: TableColumn<Token>[] = [
  { title: "Label", format: "text", value: ({ label }) => label },
  {
    title: "Person",
    format: "text",
    value: ({ person }) => person,
    render: ({ person }) => <span className="wrap-anywhere">{person}</span>,
  },
  { title: "May", format: "text", value: ({ scope }) => scope, secondary: true },
  instantColumn("Created", ({ createdAt }) => createdAt),
  instantColumn("Last push", ({ pushedAt }) => pushedAt),
  { ...CONTROLS, title: "Actions", render: (token) => <Revoke {...token} /> },
];

export function TokensCard({ role }: { role: AccountRole }) {
  const tokens = useReport("tokens");
  const mayPush = role !== "finance";
  return (
    <Card
      title={role === "admin" ? "Everyone's tokens" : "Your tokens"}
      description={
        mayPush
          ? "A machine needs one to push. It sends counts and labels, never a transcript."
          : "A script or a spreadsheet needs one to read reports."
      }
      actions={<NewToken mayPush={mayPush} />}
    >
      <Loaded query={tokens}>
        {(result) => (
          <DataTable
            name="Tokens"
            rows={result.tokens}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            empty="None yet."
          />
        )}
      </Loaded>
    </Card>
  );
}
