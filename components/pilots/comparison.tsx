import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { formatCell } from "@/lib/format/numbers";
import {
  FIGURE_NAMES,
  FIGURE_TERMS,
  type FigureTerm,
  INDICATOR_NAMES,
  INDICATOR_TERMS,
} from "@/lib/pilot/labels";
import type { PilotStatus } from "./verdict";

interface Row extends FigureTerm {
  baseline: number | null;
  trial: number | null;
}

function periodColumn(title: string, period: "baseline" | "trial"): TableColumn<Row> {
  return {
    title,
    format: "decimal",
    value: (row) => row[period],
    render: (row) => formatCell(row[period], row),
  };
}

export function Comparison({ status }: { status: PilotStatus }) {
  const { baseline, trial, indicators, comparisonOnly } = status;
  const rows: Row[] = [
    ...FIGURE_NAMES.map((name) => ({
      ...FIGURE_TERMS[name],
      baseline: baseline.figures[name],
      trial: trial.figures[name],
    })),
    ...INDICATOR_NAMES.map((name) => ({
      ...INDICATOR_TERMS[name],
      baseline: indicators.baseline[name],
      trial: indicators.trial[name],
    })),
  ];
  return (
    <Card
      title="Trial against baseline"
      description="Plain figures, with no allowance for chance. The last three are the leading indicators."
    >
      <DataTable
        name="Trial against baseline"
        rows={rows}
        rowKey={(row) => row.label}
        columns={[
          {
            title: "Figure",
            format: "text",
            value: (row) => row.label,
            render: ({ label, explanation }) => (
              <>
                {label} <Explain term={label}>{explanation}</Explain>
              </>
            ),
          },
          periodColumn(comparisonOnly ? "Typed baseline" : "Baseline", "baseline"),
          periodColumn("Trial", "trial"),
        ]}
      />
    </Card>
  );
}
