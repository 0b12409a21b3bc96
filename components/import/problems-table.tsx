import { DataTable } from "@/components/ui/data-table";

interface ProblemsTableProps {
  name: string;
  problems: readonly { path: string; reason: string }[];
}

export function ProblemsTable({ name, problems }: ProblemsTableProps) {
  if (problems.length === 0) return null;
  return (
    <DataTable
      name={name}
      rows={problems}
      rowKey={({ path, reason }) => `${path} ${reason}`}
      limit={5}
      columns={[
        { title: "File", format: "text", value: (row) => row.path },
        { title: "What was skipped", format: "text", value: (row) => row.reason },
      ]}
    />
  );
}
