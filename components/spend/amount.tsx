import type { TableColumn } from "@/components/ui/data-table";
import { formatCell } from "@/lib/format/numbers";
import {
  type Amounts,
  amountIn,
  shareOf,
  titleOf,
  UNIT_TERMS,
  type Unit,
} from "@/lib/format/units";

export function formatAmount(unit: Unit, amounts: Amounts): string {
  return formatCell(amountIn(unit, amounts), UNIT_TERMS[unit]);
}

/** An amount inside a sentence. */
export function Amount({ unit, of }: { unit: Unit; of: Amounts }) {
  const words = unit === "usd" ? "at API prices" : UNIT_TERMS[unit].label.toLowerCase();
  return (
    <>
      <strong>{formatAmount(unit, of)}</strong> {words}
    </>
  );
}

export function amountColumns<Row extends Amounts>(unit: Unit, whole: Amounts): TableColumn<Row>[] {
  return [
    {
      title: titleOf(unit),
      format: UNIT_TERMS[unit].format,
      value: (row) => amountIn(unit, row),
      bar: true,
    },
    { title: "Share", format: "percent", value: (row) => shareOf(unit, row, whole) },
  ];
}

export function largestFirst<Row extends Amounts>(unit: Unit, rows: readonly Row[]): Row[] {
  return rows.toSorted((first, second) => second[unit] - first[unit]);
}
