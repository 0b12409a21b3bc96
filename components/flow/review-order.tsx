import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import type { Flow } from "@/lib/flow/flow";
import { APART_LABELS, GROUP_TERMS, PROCESS_LABELS } from "@/lib/flow/terms";
import { formatDuration } from "@/lib/format/numbers";
import { CHANGE_COLUMN, CHANGE_ROWS } from "./mention";

type Place = Flow["queue"][number];

const PROCESS_TONES = {
  "fast-path": "good",
  "full-review": "neutral",
  "second-reviewer": "warn",
} as const;

const AGE_COLUMN: TableColumn<Place> = {
  title: "Queue age",
  format: "duration",
  value: (place) => place.age,
  render: ({ age, overdue }) =>
    overdue ? (
      <Badge tone="bad" title="Overdue">
        {formatDuration(age)}
      </Badge>
    ) : (
      formatDuration(age)
    ),
};

const COLUMNS: TableColumn<Place>[] = [
  CHANGE_COLUMN,
  { title: "Reason", format: "text", value: (place) => place.reason, secondary: true },
  {
    title: "Process",
    format: "text",
    value: (place) => PROCESS_LABELS[place.process],
    render: ({ process }) => <Badge tone={PROCESS_TONES[process]}>{PROCESS_LABELS[process]}</Badge>,
  },
  {
    title: "Minutes",
    format: "count",
    value: (place) => place.minutes,
    basis: "estimated",
    secondary: true,
  },
  {
    title: "Reviewers",
    format: "text",
    value: (place) => place.reviewers.join(" "),
    csvOnly: true,
  },
];

/** One card for each group that has changes. */
export function ReviewOrder({ queue }: { queue: Place[] }) {
  return (
    <div id="review-order" className="flex flex-col gap-4 empty:hidden">
      {Object.entries(GROUP_TERMS).map(([group, { label, explanation }]) => {
        const places = queue.filter((place) => place.group === group);
        if (places.length === 0) return null;
        return (
          <Card
            key={group}
            title={label}
            description={explanation}
            explanation="Ordered by cost of delay over estimated review minutes. A small contained change takes the fast path. One that weakens a test, touches state or a shared or frozen path, breaks its contract or is too long for one sitting needs a second reviewer."
          >
            <DataTable
              name={label}
              rows={places}
              columns={group === "author" ? COLUMNS : [...COLUMNS, AGE_COLUMN]}
              limit={8}
              {...CHANGE_ROWS}
            />
          </Card>
        );
      })}
    </div>
  );
}

export function SetApart({ apart }: { apart: Flow["apart"] }) {
  return (
    <Card title="Set apart" description="These count against no limit.">
      <DataTable<Flow["apart"][number]>
        name="Set apart"
        rows={apart}
        limit={5}
        columns={[
          CHANGE_COLUMN,
          { title: "Why", format: "text", value: (row) => APART_LABELS[row.apart] },
        ]}
        {...CHANGE_ROWS}
      />
    </Card>
  );
}
