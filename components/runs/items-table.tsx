import { useReport } from "@/components/data/use-report";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { COMPONENT_COLOURS } from "@/lib/format/colours";
import { COMPONENT_TERMS } from "@/lib/format/labels";
import type { CostUnit } from "@/lib/runs/cost-units";
import type { ItemRow } from "@/lib/runs/items";
import { lengthOf } from "@/lib/runs/plot";
import { costColumn } from "./cost-unit";
import { usePlace } from "./use-place";

export const MOST_ITEMS = 200;

interface ItemsTableProps {
  name: string;
  of: { run: string; thread?: string; calls?: string };
  unit: CostUnit;
  limit: number;
}

function columnsOf(unit: CostUnit, hasOneThread: boolean): TableColumn<ItemRow>[] {
  return [
    { title: "Item", format: "text", value: (row) => row.name },
    {
      title: "Component",
      format: "text",
      value: (row) => COMPONENT_TERMS[row.component].label,
      secondary: true,
    },
    {
      title: "Thread",
      format: "text",
      value: (row) => row.threadName,
      secondary: true,
      csvOnly: hasOneThread,
    },
    { title: "From call", format: "count", value: (row) => row.firstCall, secondary: true },
    { title: "Tokens", format: "tokens", value: (row) => row.size },
    { title: "Calls carried", format: "count", value: lengthOf, secondary: true },
    costColumn(unit, (row) => row),
  ];
}

export function ItemsTable({ name, of, unit, limit }: ItemsTableProps) {
  const { open } = usePlace();
  const query = useReport("items", { ...of, sort: unit, limit: MOST_ITEMS });
  return (
    <Loaded query={query}>
      {({ rows }) => (
        <DataTable
          name={name}
          rows={rows}
          rowKey={(row) => rows.indexOf(row)}
          columns={columnsOf(unit, of.thread !== undefined)}
          colour={(row) => COMPONENT_COLOURS[row.component]}
          onSelect={(row) => open(row.thread, [row])}
          limit={limit}
          empty="Nothing here was billed to this run."
        />
      )}
    </Loaded>
  );
}
