import type { ReactNode } from "react";
import { MiniBreakdown } from "@/components/charts/breakdown-bar";
import { useSeesRuns } from "@/components/data/use-session";
import { useStatus } from "@/components/data/use-status";
import { Badge } from "@/components/ui/badge";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { COST_TERMS, ORIGIN_LABELS, SCOPE_LABELS, STATE_LABELS } from "@/lib/changes/labels";
import { TERMS, type Terms } from "@/lib/changes/terms";
import { formatInstant } from "@/lib/format/dates";
import type { ChangeRow } from "@/lib/reports/changes/row";
import { changeHref } from "./href";

export function termSegments(cost: Terms) {
  return TERMS.map((term) => ({ ...COST_TERMS[term], value: cost[term] }));
}

export function StateBadges({ state, failure }: Pick<ChangeRow, "state" | "failure">) {
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge tone={({ merged: "good", closed: "neutral", open: "accent" } as const)[state]}>
        {STATE_LABELS[state]}
      </Badge>
      {failure && <Badge tone="bad">{failure === "revert" ? "Reverted" : "Incident"}</Badge>}
    </span>
  );
}

const FIRST: TableColumn<ChangeRow>[] = [
  {
    title: "Change",
    format: "text",
    value: (row) => row.key,
    render: (row) => (
      <>
        {row.title || row.label}
        <span className="block font-normal text-muted text-xs">
          {row.repo} {row.label} · {SCOPE_LABELS[row.scope]} · {ORIGIN_LABELS[row.origin]}
        </span>
      </>
    ),
  },
  { title: "Title", format: "text", value: (row) => row.title, csvOnly: true },
  { title: "Scope", format: "text", value: (row) => row.scope, csvOnly: true },
  { title: "Origin", format: "text", value: (row) => row.origin, csvOnly: true },
];

const COSTS: TableColumn<ChangeRow>[] = [
  {
    title: "Token cost",
    format: "usd",
    value: (row) => (row.hasTokenCost ? row.tokenUsd : null),
  },
  ...TERMS.map(
    (term): TableColumn<ChangeRow> => ({
      title: COST_TERMS[term].label,
      format: "usd",
      value: (row) => (row.basis[term] ? row.cost[term] : null),
      csvOnly: true,
    }),
  ),
  {
    title: "Loaded cost",
    explanation: "All six terms. Whatever is not token cost rests on assumptions.",
    format: "usd",
    value: (row) => row.cost.total,
  },
];

function detailColumns(zone: string): TableColumn<ChangeRow>[] {
  return [
    {
      title: "State",
      format: "text",
      value: (row) => STATE_LABELS[row.state],
      render: (row) => <StateBadges {...row} />,
      secondary: true,
    },
    {
      title: "Ended",
      format: "text",
      value: (row) => row.endedAt ?? "",
      render: ({ endedAt }) => (
        <span className="whitespace-nowrap">
          {endedAt && formatInstant(endedAt, zone).split(",")[0]}
        </span>
      ),
      secondary: true,
    },
    { title: "Lines", format: "count", value: (row) => row.lines, secondary: true },
    {
      title: "Terms",
      format: "text",
      value: () => null,
      render: (row) => (
        <MiniBreakdown label="Terms" format="usd" segments={termSegments(row.cost)} />
      ),
      secondary: true,
      controls: true,
    },
  ];
}

interface ChangeTableProps {
  name: string;
  rows: readonly ChangeRow[];
  detailed?: boolean;
  empty?: ReactNode;
  footer?: ReactNode;
}

export function ChangeTable({ detailed, ...table }: ChangeTableProps) {
  const { zone } = useStatus();
  const seesRuns = useSeesRuns();
  return (
    <DataTable
      {...table}
      columns={[...FIRST, ...(detailed ? detailColumns(zone) : []), ...COSTS]}
      rowKey={(row) => row.key}
      href={(row) => (seesRuns === false ? undefined : changeHref(row.key))}
      limit={detailed ? 50 : 6}
    />
  );
}
