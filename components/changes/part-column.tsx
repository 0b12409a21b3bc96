import type { TableColumn } from "@/components/ui/table/column";
import { formatUsdParts } from "@/lib/format/numbers";

/** A column of dollars whose printed rows add up to its printed total. Its CSV stays unrounded. */
export function partColumn<Row extends { usd: number | null }>(
  title: string,
  rows: readonly Row[],
  total: number | null,
): TableColumn<Row> {
  const printed = formatUsdParts(
    rows.map((row) => row.usd),
    total,
  );
  return {
    title,
    format: "usd",
    value: (row) => row.usd,
    render: (row) => (
      <span className={row.usd === null ? "text-muted" : undefined}>
        {printed[rows.indexOf(row)]}
      </span>
    ),
    bar: true,
    total,
  };
}
