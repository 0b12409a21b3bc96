import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/fields";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/format/numbers";
import { KEPT_AFTER_DELETION } from "@/lib/team/kept-after-deletion";

type Scope = { person?: string; project?: string };

function Choice({
  by,
  label,
  value,
  onChange,
}: {
  by: keyof Scope;
  label: string;
  value?: string;
  onChange(scope: Scope): void;
}) {
  const names = (useReport("report", { by }).data?.rows ?? [])
    .map(({ key }) => key)
    .filter(Boolean)
    .sort();
  const options = [
    { value: "", label: "Any" },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  return (
    <Select
      label={label}
      className="w-52"
      options={options}
      value={value ?? ""}
      onChange={(name) => onChange({ [by]: name || undefined })}
    />
  );
}

export function DeleteCard() {
  const [scope, setScope] = useState<Scope>({});
  const deletion = useAction("delete");
  const choose = (chosen: Scope) => {
    deletion.reset();
    setScope({ ...scope, ...chosen });
  };
  const confirm = () =>
    deletion.mutate({ ...scope, confirm: true }, { onSuccess: () => setScope({}) });
  const runs = countOf(deletion.data?.runs ?? 0, "run");
  return (
    <Card
      title="Delete data"
      description="Removes a person's or a project's runs and their cost. A later push does not bring them back."
    >
      <div className="flex flex-wrap items-end gap-3">
        <Choice by="person" label="Person" value={scope.person} onChange={choose} />
        <Choice by="project" label="Project" value={scope.project} onChange={choose} />
        <Button
          busy={deletion.isPending}
          disabled={!scope.person && !scope.project}
          onClick={() => deletion.mutate(scope)}
        >
          Count the runs
        </Button>
      </div>
      <ErrorNotice error={deletion.error} />
      {deletion.data?.deleted && (
        <Notice tone="good" role="status">
          Deleted {runs}.
        </Notice>
      )}
      {deletion.data?.deleted === false && (
        <Notice
          tone="warn"
          role="status"
          action={
            <Button variant="danger" onClick={confirm}>
              Delete {runs}
            </Button>
          }
        >
          Only a backup can undo this. {KEPT_AFTER_DELETION}
        </Notice>
      )}
    </Card>
  );
}
