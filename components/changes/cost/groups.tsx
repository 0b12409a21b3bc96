import { MiniBreakdown } from "@/components/charts/breakdown-bar";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { ORIGIN_LABELS, SCOPE_LABELS } from "@/lib/changes/labels";
import type { CostSummary } from "@/lib/changes/summary";
import { formatDecimal } from "@/lib/format/numbers";
import { termSegments } from "../change-table";
import { type SummaryProps, useListLink } from "./summary";

type Group = CostSummary & { key: string; label: string };

const COLUMNS: TableColumn<Group>[] = [
  { title: "Changes", format: "text", value: (group) => group.label },
  { title: "Accepted", format: "count", value: (group) => group.accepted, secondary: true },
  { title: "Abandoned", format: "count", value: (group) => group.abandoned, secondary: true },
  { title: "Median lines", format: "count", value: (group) => group.medianLines, secondary: true },
  { title: "Token cost", format: "usd", value: (group) => group.tokenUsdPerAccepted },
  { title: "Loaded cost", format: "usd", value: (group) => group.costPerAccepted?.total ?? null },
  {
    title: "Terms",
    format: "text",
    value: () => null,
    render: ({ costPerAccepted: cost }) =>
      cost && <MiniBreakdown label="Terms" format="usd" segments={termSegments(cost)} />,
    secondary: true,
    controls: true,
  },
];

function scopeSentence({ wideToContained }: SummaryProps["summary"]): string {
  if (wideToContained === null) return "Per accepted change.";
  return `An accepted wide change cost ${formatDecimal(wideToContained)} times as much as a contained one.`;
}

export function Groups({ summary }: SummaryProps) {
  const listLink = useListLink();
  const { incidentProbability, revertsOnly, failureWindowDays } = summary;
  const failed: TableColumn<Group> = {
    title: revertsOnly ? "Failure rate (reverts only)" : "Failure rate",
    format: "percent",
    value: (group) => group.failureRate,
    secondary: true,
    explanation: `Merged changes that were reverted, or named by an incident, within ${failureWindowDays} days.`,
  };
  const assumed: TableColumn<Group> = {
    title: "Assumed risk",
    format: "percent",
    value: ({ key }) => incidentProbability[key === "contained" ? "contained" : "wide"],
    secondary: true,
    explanation: "The chance of an incident that the risk term assumes.",
  };
  const rejected: TableColumn<Group> = {
    title: "First-pass rejection",
    format: "percent",
    value: (group) => group.firstPassRejection,
    secondary: true,
    explanation: "Of the changes that a person reviewed, those with a rework round.",
  };
  return (
    <>
      <Card
        title="Contained against wide"
        description={scopeSentence(summary)}
        explanation="A change is wide if it has many production files, spans modules, or touches a path listed as shared, stateful or frozen. Settings holds the rule."
      >
        <DataTable
          name="Cost by scope"
          rows={summary.byScope.map(
            (group): Group => ({ ...group, label: SCOPE_LABELS[group.key] }),
          )}
          rowKey={({ key }) => key}
          href={({ key }) => listLink({ scope: key })}
          columns={[...COLUMNS, failed, assumed]}
        />
      </Card>
      <Card
        title="By origin: agents against no signal"
        description={`Per accepted change${summary.excludesAuthoring ? ", excluding authoring, which is what agents save" : ""}. No signal is no proof of a human author.`}
        explanation="An agent's login or branch makes a change agent-authored. A trailer, a label or linked spend makes it agent-assisted. The groups do different work, so a gap between them proves no cause."
      >
        <DataTable
          name="Cost by origin"
          rows={summary.byOrigin.map(
            (group): Group => ({ ...group, label: ORIGIN_LABELS[group.key] }),
          )}
          rowKey={({ key }) => key}
          href={({ key }) => listLink({ origin: key })}
          columns={[...COLUMNS, failed, rejected]}
        />
      </Card>
    </>
  );
}
