import { reportUrl, useReport } from "@/components/data/use-report";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { formatInstant } from "@/lib/format/dates";
import type { ReportResult } from "@/lib/reports";
import { instantColumn } from "./instant-column";

type Entry = ReportResult<"team/audit">["entries"][number];

const COLUMNS: TableColumn<Entry>[] = [
  {
    title: "Who",
    format: "text",
    value: ({ who }) => who,
    render: ({ who, at }) => (
      <>
        <p className="min-w-40">{who}</p>
        <p className="text-muted text-xs sm:hidden">{formatInstant(at)}</p>
      </>
    ),
  },
  { title: "Action", format: "text", value: ({ action }) => action },
  instantColumn("When", ({ at }) => at),
  {
    title: "Detail",
    format: "text",
    secondary: true,
    value: ({ words }) => words,
    render: ({ words }) => (
      <p title={words} className="wrap-anywhere line-clamp-3 text-muted text-xs">
        {words}
      </p>
    ),
  },
];

export function AuditCard() {
  const audit = useReport("team/audit");
  const whole = (
    <a className="link" download href={reportUrl("team/audit", { limit: 100_000 }, "csv")}>
      Download the whole log
    </a>
  );
  return (
    <Card
      title="Audit log"
      description="Every change to settings, prices, pilots, closed months and accounts."
    >
      <Loaded query={audit}>
        {({ entries }) => (
          <DataTable
            name="Audit log"
            rows={entries}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            limit={10}
            footer={whole}
          />
        )}
      </Loaded>
    </Card>
  );
}
