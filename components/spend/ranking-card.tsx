import { useReport } from "@/components/data/use-report";
import { type FilterName, useFilters } from "@/components/filters/use-filters";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { DIMENSION_LABELS, labelOf } from "@/lib/format/labels";
import type { Unit } from "@/lib/format/units";
import { amountColumns, largestFirst } from "./amount";

interface RankingCardProps {
  title: string;
  by: FilterName;
  unit: Unit;
  explanation?: string;
  /** Draws nothing for a single row, which would only repeat the total. */
  onlyIfSeveral?: boolean;
}

/** One dimension, largest first. A row sets or lifts its filter. */
export function RankingCard({ title, by, unit, explanation, onlyIfSeveral }: RankingCardProps) {
  const { input, toggle } = useFilters();
  const report = useReport("report", { ...input, by });
  if (onlyIfSeveral && !report.error && (report.data?.rows.length ?? 0) < 2) return null;
  return (
    <Card title={title} explanation={explanation}>
      <Loaded query={report}>
        {({ rows, total }) => (
          <DataTable<(typeof rows)[number]>
            name={title}
            rows={largestFirst(unit, rows)}
            rowKey={(row) => row.key}
            columns={[
              { title: DIMENSION_LABELS[by], format: "text", value: (row) => labelOf(by, row.key) },
              ...amountColumns(unit, total),
            ]}
            onSelect={(row) => toggle(by, row.key)}
            limit={8}
          />
        )}
      </Loaded>
    </Card>
  );
}
