import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { adjustmentColumns } from "@/lib/finance/sheets/review-columns";
import type { Statement } from "@/lib/finance/statement";

export function AdjustmentsCard({ statement }: { statement: Statement }) {
  if (statement.adjustments.length === 0) return null;
  return (
    <Card
      title="Adjustments since closing"
      description="Logs, prices or plans have changed since the close. The frozen figures leave this out: book it in a later month, or reopen the month and close it again."
    >
      <DataTable
        name="Adjustments"
        rows={statement.adjustments}
        columns={adjustmentColumns(statement)}
        rowKey={({ month, group, project }) => `${month} ${group} ${project}`}
      />
    </Card>
  );
}
