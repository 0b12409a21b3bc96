import type { TableColumn } from "@/components/ui/data-table";
import { formatInstant } from "@/lib/format/dates";

/** Sorted and exported as ISO 8601, and shown in the reader's own zone. */
export function instantColumn<Row>(
  title: string,
  value: (row: Row) => string | null,
): TableColumn<Row> {
  return {
    title,
    format: "text",
    secondary: true,
    value: (row) => value(row) ?? "",
    render: (row) => (
      <span className="whitespace-nowrap text-muted">
        {value(row) ? formatInstant(value(row)) : "never"}
      </span>
    ),
  };
}
