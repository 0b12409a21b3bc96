import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import type { Arm } from "@/lib/compare/comparison";
import { formatCell } from "@/lib/format/numbers";
import { type StudyRow, studyRows } from "@/lib/study/measures";

export function ArmStudy({ arms }: { arms: Arm[] }) {
  if (arms.every(({ study }) => study.controllers === 0)) return null;
  const columns = arms.map(
    ({ name }, index): TableColumn<StudyRow> => ({
      title: name,
      format: "decimal",
      value: ({ values }) => values[index] ?? null,
      render: (row) => formatCell(row.values[index], row),
    }),
  );
  return (
    <Card title="Controller study">
      <DataTable
        name="Controller study"
        rows={studyRows(arms.map(({ study }) => study))}
        rowKey={({ label }) => label}
        limit={12}
        columns={[{ title: "Measure", format: "text", value: ({ label }) => label }, ...columns]}
      />
    </Card>
  );
}
