import { useStatus } from "@/components/data/use-status";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { formatInstant } from "@/lib/format/dates";
import { runHref } from "@/lib/runs/address";
import { savingColumns } from "./saving-columns";
import { type Projection, type ProjectionProps, useProjection } from "./use-projection";

export function TopRuns(props: ProjectionProps) {
  const projection = useProjection(props).data;
  const { zone } = useStatus();
  if (!projection?.topRuns.length) return null;
  return (
    <Card title="Runs that change most" basis="estimated">
      <DataTable
        name="Runs that change most"
        rows={projection.topRuns}
        rowKey={({ run }) => run}
        href={({ run }) => runHref(run)}
        columns={[
          { title: "Run", format: "text", value: ({ name }) => name },
          {
            title: "Started",
            format: "text",
            value: ({ startedAt }) => startedAt,
            render: ({ startedAt }) => (
              <span className="whitespace-nowrap text-muted">{formatInstant(startedAt, zone)}</span>
            ),
            secondary: true,
          },
          ...savingColumns<Projection["topRuns"][number]>(projection.actualUsd > 0),
        ]}
      />
    </Card>
  );
}
