import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";
import { savingColumns } from "./saving-columns";

type Projection = ReportResult<"whatif">;

export function TopRuns({ projection }: { projection: Projection }) {
  if (projection.topRuns.length === 0) return null;
  return (
    <Card title="Runs that change most" basis="estimated">
      <DataTable
        name="Runs that change most"
        rows={projection.topRuns}
        rowKey={({ run }) => run}
        href={({ run }) => runHref(run)}
        columns={[
          { title: "Run", format: "text", value: ({ name }) => name },
          ...savingColumns<Projection["topRuns"][number]>(projection.actualUsd > 0),
        ]}
      />
    </Card>
  );
}
