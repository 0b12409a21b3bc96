import { useAction } from "@/components/data/use-action";
import { useSession } from "@/components/data/use-session";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Select } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { CONTROLS } from "@/components/ui/table/column";
import type { ReportResult } from "@/lib/reports";
import { instantColumn } from "./instant-column";
import { OneTimeLink } from "./one-time-link";
import { ROLE_OPTIONS, ROLES_EXPLAINED } from "./role-options";

type Person = ReportResult<"team/list">["people"][number];

function PersonActions({ email, state }: Person) {
  const reset = useAction("team/reset");
  const remove = useAction("team/remove");
  if (useSession().data?.account?.email === email) return null;
  const isInvited = state === "invited";
  return (
    <div className="flex flex-wrap justify-end">
      {!isInvited && (
        <Confirm
          verb="Reset"
          title={`Reset the password of ${email}?`}
          consequence="It signs them out, and gives you a link with which they choose a new one."
          action={reset}
          onConfirm={() => reset.mutate({ email })}
          outcome={reset.data && <OneTimeLink {...reset.data} />}
        />
      )}
      <Confirm
        verb="Remove"
        title={`Remove ${email}?`}
        consequence={
          isInvited
            ? "Their link stops working."
            : "Their account and tokens end at once. Their spend stays."
        }
        action={remove}
        onConfirm={() => remove.mutate({ email })}
      />
    </div>
  );
}

export function PeopleCard({ people }: { people: Person[] }) {
  const change = useAction("team/role");
  const columns: TableColumn<Person>[] = [
    {
      title: "Name",
      format: "text",
      value: ({ name }) => name,
      render: ({ name, state }) => (
        <span className="wrap-anywhere">
          {name} {state !== "active" && <Badge tone="warn">{state}</Badge>}
        </span>
      ),
    },
    { title: "Email address", format: "text", value: ({ email }) => email, secondary: true },
    {
      title: "Role",
      format: "text",
      value: ({ role }) => role,
      render: ({ email, role, state }) => (
        <Select
          hideLabel
          label={`Role of ${email}`}
          className="w-26"
          options={ROLE_OPTIONS}
          value={role}
          disabled={state === "invited"}
          onChange={(chosen) => change.mutate({ email, role: chosen })}
        />
      ),
    },
    instantColumn("Last push", ({ pushedAt }) => pushedAt),
    { ...CONTROLS, title: "Actions", render: (person) => <PersonActions {...person} /> },
  ];
  return (
    <Card title="People" description={ROLES_EXPLAINED}>
      <ErrorNotice error={change.error} />
      <DataTable name="People" rows={people} rowKey={({ email }) => email} columns={columns} />
    </Card>
  );
}
