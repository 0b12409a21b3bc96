import { CHANGE_COLUMN, CHANGE_ROWS } from "@/components/flow/mention";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Columns } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { formatDay, formatShortDay } from "@/lib/format/dates";
import { formatCount, formatDecimal } from "@/lib/format/numbers";
import { FIGURE_NAMES, FIGURE_TERMS, INDICATOR_NAMES, INDICATOR_TERMS } from "@/lib/pilot/labels";
import { Comparison } from "./comparison";
import type { PilotStatus } from "./verdict";
import { WeeklyChart } from "./weekly-chart";

type Week = PilotStatus["weeks"][number];

const WEEK_COLUMNS: TableColumn<Week>[] = [
  {
    title: "Week",
    format: "text",
    value: (week) => week.from,
    render: ({ period, number, from, isSettled }) => (
      <span className="whitespace-nowrap">
        {period === "trial" ? "Trial" : "Baseline"} {number}{" "}
        <span className="text-muted">{formatShortDay(from)}</span>{" "}
        {!isSettled && (
          <Badge title="Its slow changes and failures are still to come">Settling</Badge>
        )}
      </span>
    ),
  },
  { title: "Changes", format: "count", value: (week) => week.changes },
  { title: "Open", format: "count", value: (week) => week.open, secondary: true },
  { title: "Too long", format: "count", value: (week) => week.breaches.tooLong },
  { title: "Frozen", format: "count", value: (week) => week.breaches.frozen, secondary: true },
  {
    title: "Days over WIP",
    format: "count",
    value: (week) => week.breaches.daysOverWip,
    secondary: true,
  },
  ...INDICATOR_NAMES.map((name) => {
    const { label, format } = INDICATOR_TERMS[name];
    return { title: label, format, value: (week: Week) => week.indicators[name], secondary: true };
  }),
  ...FIGURE_NAMES.map((name) => {
    const { label, format } = FIGURE_TERMS[name];
    return { title: label, format, value: (week: Week) => week.figures[name], csvOnly: true };
  }),
];

function Breaches({ status: { breaches, terms } }: { status: PilotStatus }) {
  const breach = (label: string, value: number | null, note: string) => (
    <Stat label={label} value={value} note={note} tone={value ? "bad" : undefined} />
  );
  const { maxLines, wipPerReviewer } = terms.limits;
  return (
    <Card title="Ceiling breaches in the trial">
      <Stats bare>
        {breach("Too long", breaches.tooLong, `Over ${formatCount(maxLines)} lines`)}
        {breach(
          "On frozen paths",
          breaches.frozen,
          terms.frozenPaths.join(", ") || "None is frozen",
        )}
        {breach(
          "Days over WIP",
          breaches.daysOverWip,
          `Over ${formatDecimal(wipPerReviewer)} per reviewer`,
        )}
      </Stats>
      <DataTable<(typeof breaches.changes)[number]>
        name="Ceiling breaches"
        rows={breaches.changes}
        limit={10}
        empty="No change is known to break a ceiling."
        columns={[
          CHANGE_COLUMN,
          {
            title: "Breach",
            format: "text",
            value: ({ tooLong, frozen }) =>
              [tooLong && "Too long", frozen && "Frozen path"].filter(Boolean).join(", "),
          },
          { title: "Lines", format: "count", value: (change) => change.lines },
        ]}
        {...CHANGE_ROWS}
      />
    </Card>
  );
}

export function Tracking({ status }: { status: PilotStatus }) {
  const { weeks, terms } = status;
  if (weeks.length === 0) {
    return (
      <EmptyState title="Nothing to track yet">
        The first week begins on {formatDay((terms.baseline ?? terms.trial).from)}.
      </EmptyState>
    );
  }
  return (
    <>
      <WeeklyChart status={status} />
      <Card
        title="Weeks"
        description="Ceilings and leading indicators. A change belongs to the week in which its review started."
      >
        <DataTable name="Weeks" rows={weeks} rowKey={(week) => week.from} columns={WEEK_COLUMNS} />
      </Card>
      <Columns>
        <Comparison status={status} />
        <Breaches status={status} />
      </Columns>
    </>
  );
}
