import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Stat, Stats } from "@/components/ui/stat";
import { Swatch } from "@/components/ui/swatch";
import { ROLE_COLOURS } from "@/lib/format/colours";
import { ROLE_TERMS } from "@/lib/format/labels";
import { UNIT_TERMS } from "@/lib/format/units";
import { formatRanges } from "@/lib/runs/address";
import type { CostUnit } from "@/lib/runs/cost-units";
import type { IncrementRow } from "@/lib/runs/increments";
import { costColumn } from "./cost-unit";
import type { RunProps } from "./run";
import { usePlace } from "./use-place";

function Sequence({ dispatches }: IncrementRow) {
  return (
    <span className="flex max-w-64 flex-wrap gap-0.5">
      {[...dispatches.entries()].map(([position, { name, role, round, demandedChanges }]) => {
        const verdict = demandedChanges ? ", demanded changes" : "";
        const when = role === "reviewer" ? `, round ${round}${verdict}` : "";
        const label = `${ROLE_TERMS[role].label}${when}: ${name}`;
        return (
          <span key={position} role="img" aria-label={label} title={label} className="flex">
            <Swatch colour={ROLE_COLOURS[role]} />
          </span>
        );
      })}
    </span>
  );
}

function columnsOf(unit: CostUnit): TableColumn<IncrementRow>[] {
  return [
    { title: "Increment", format: "text", value: (row) => `${row.number}. ${row.name}` },
    {
      title: "Workers",
      format: "text",
      value: (row) => row.dispatches.map(({ role }) => role).join(" "),
      render: (row) => <Sequence {...row} />,
      explanation: "In the order of dispatch, in their roles' colours.",
      secondary: true,
    },
    {
      title: "Calls",
      format: "count",
      value: (row) => formatRanges([row]).replace("-", "–"),
      secondary: true,
    },
    { title: "Rounds", format: "count", value: (row) => row.rounds },
    {
      title: "Controller",
      format: UNIT_TERMS[unit].format,
      value: (row) => row.controller[unit],
      explanation: "The controller's own calls during the increment. It grows with its context.",
      secondary: true,
    },
    costColumn(unit, (row) => row.total),
  ];
}

export function IncrementsCard({ run: { increments, reviews, gaps }, unit }: RunProps) {
  const { open } = usePlace();
  if (increments.length === 0) return null;
  return (
    <Card
      title="Increments and review rounds"
      description={gaps.missingWorkers > 0 && "Costs leave out the workers that have no log."}
      explanation="An increment runs from the dispatch of an implementer to the dispatch of the next. A review demanded changes if a remediator came after it in its increment; a review after that remediator opens a new round."
    >
      {reviews.reviewsDemandingChanges === null ? (
        <p className="text-muted">No reviewer was dispatched.</p>
      ) : (
        <Stats bare>
          <Stat
            label="Rounds per increment"
            format="decimal"
            value={reviews.roundsPerIncrement}
            explanation="Over the increments that had a round."
          />
          <Stat
            label="Reviewers per implementer"
            format="decimal"
            value={reviews.reviewersPerImplementer}
          />
          <Stat
            label="Reviews that demanded changes"
            format="percent"
            value={reviews.reviewsDemandingChanges}
          />
          <Stat
            label="Rounds that demanded changes"
            format="percent"
            value={reviews.roundsDemandingChanges}
          />
        </Stats>
      )}
      <DataTable
        name="Increments"
        rows={increments}
        rowKey={(row) => `${row.thread} ${row.number}`}
        columns={columnsOf(unit)}
        onSelect={(row) => open(row.thread, [row])}
        limit={10}
      />
    </Card>
  );
}
