import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { formatAssumed } from "@/lib/pilot/assumptions";
import { verdictLabel } from "@/lib/pilot/labels";
import { formatContrast } from "@/lib/pilot/wording";
import { type PilotStatus, VERDICT_TONES } from "./verdict";

type Row = PilotStatus["sensitivity"][number];

function variantColumn(title: string, variant: "halved" | "doubled"): TableColumn<Row> {
  return {
    title,
    format: "text",
    value: (row) => verdictLabel(row[variant]),
    render(row) {
      const { verdict, costRatio } = row[variant];
      return (
        <>
          <Badge tone={VERDICT_TONES[verdict]}>{verdictLabel({ verdict })}</Badge>{" "}
          {costRatio !== null && (
            <span className="whitespace-nowrap text-muted">
              cost {formatContrast(costRatio, { unchanged: 1 })}
            </span>
          )}
        </>
      );
    },
  };
}

export function Sensitivity({ status }: { status: PilotStatus }) {
  return (
    <Card
      title="Sensitivity"
      description="The verdict with each cost assumption halved and doubled in turn."
    >
      <DataTable
        name="Sensitivity"
        rows={status.sensitivity.toSorted(
          (one, other) => Number(one.survives) - Number(other.survives),
        )}
        rowKey={(row) => row.key}
        columns={[
          { title: "Assumption", format: "text", value: (row) => row.label },
          {
            title: "Agreed",
            format: "decimal",
            value: (row) => row.value,
            render: (row) => formatAssumed(row.value, row),
            secondary: true,
          },
          variantColumn("Halved", "halved"),
          variantColumn("Doubled", "doubled"),
        ]}
      />
    </Card>
  );
}
