import Link from "next/link";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { ROLE_COLOURS } from "@/lib/format/colours";
import { ROLE_TERMS } from "@/lib/format/labels";
import { formatCount, formatTokens } from "@/lib/format/numbers";
import type { ThreadRow } from "@/lib/runs/threads";
import { costColumn } from "./cost-unit";
import { RoleSelect } from "./role-select";
import type { RunProps } from "./run";
import { usePlace } from "./use-place";

const DEEPEST_INDENT = 5;

function ThreadCell({ name, depth, logged, partial }: ThreadRow) {
  const indent = Math.min(DEEPEST_INDENT, Math.max(0, depth - 1));
  return (
    <span className="flex items-baseline gap-1.5" style={{ paddingLeft: `${indent}rem` }}>
      {depth > 0 && (
        <span aria-hidden="true" className="text-muted">
          ↳
        </span>
      )}
      <span>
        {name} {!logged && <Badge tone="warn">log missing</Badge>}
        {partial && <Badge title="Known only from its parent's log">partial</Badge>}
      </span>
    </span>
  );
}

function peakText({ logged, lastCallTokens }: ThreadRow): string {
  if (logged) return formatTokens(logged.peakContext);
  return lastCallTokens === null ? "" : `about ${formatTokens(lastCallTokens)}`;
}

function columnsOf({ run, unit }: RunProps): TableColumn<ThreadRow>[] {
  const detail = { format: "text", secondary: true } as const;
  return [
    {
      title: "Thread",
      format: "text",
      value: (row) => row.name,
      render: (row) => <ThreadCell {...row} />,
    },
    {
      title: "Role",
      format: "text",
      value: (row) => ROLE_TERMS[row.role].label,
      render: (row) => <RoleSelect run={run.id} thread={row} />,
    },
    { ...detail, title: "Decided by", value: (row) => row.evidence },
    {
      ...detail,
      title: "Model",
      value: (row) => row.models.join(", "),
      render: (row) =>
        row.models.map((model) => (
          <p key={model} className="whitespace-nowrap">
            {model}
          </p>
        )),
    },
    {
      ...detail,
      title: "Calls",
      format: "count",
      value: (row) => row.logged?.calls ?? null,
      render: ({ logged }) => logged && formatCount(logged.calls),
    },
    {
      ...detail,
      title: "Peak context",
      format: "tokens",
      value: (row) => row.logged?.peakContext ?? null,
      render: peakText,
    },
    costColumn(unit, (row) => row.logged),
    { title: "Id", format: "text", value: (row) => row.id, csvOnly: true },
  ];
}

export function ThreadsCard({ run, unit }: RunProps) {
  const { open } = usePlace();
  const description = (
    <>
      Choose another role to correct one thread, or{" "}
      <Link href="/settings?tab=roles" className="link">
        add a rule
      </Link>{" "}
      for all that are like it.
    </>
  );
  function openThread({ id, parent, dispatchedAt: call }: ThreadRow) {
    if (id === null && call !== null) open(parent, [{ firstCall: call, lastCall: call }]);
    else open(id);
  }
  return (
    <Card
      title="Threads"
      description={description}
      explanation="A thread is the life of one context window. A worker's role comes from the first evidence that speaks: your override or rule, wording that asks for review fixes, its agent type, its description, its brief's opening, then what it did."
    >
      <DataTable
        name="Threads"
        rows={run.threads}
        rowKey={(row) => row.id ?? run.threads.indexOf(row)}
        columns={columnsOf({ run, unit })}
        colour={(row) => ROLE_COLOURS[row.role]}
        onSelect={openThread}
        limit={20}
      />
    </Card>
  );
}
