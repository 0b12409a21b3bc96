import { useUnit } from "@/components/filters/use-unit";
import type { TableColumn } from "@/components/ui/data-table";
import { formatCell } from "@/lib/format/numbers";
import { titleOf, UNIT_TERMS } from "@/lib/format/units";
import type { Cost, CostUnit } from "@/lib/runs/cost-units";

/** The unit in the URL, where it is a cost. */
export function useCostUnit(usual: CostUnit): CostUnit {
  const [unit] = useUnit(usual);
  return unit === "addedTokens" ? usual : unit;
}

export function formatCost(amount: number | null | undefined, unit: CostUnit): string {
  return formatCell(amount, UNIT_TERMS[unit]);
}

export function costColumn<Row>(
  unit: CostUnit,
  costOf: (row: Row) => Cost | null,
): TableColumn<Row> {
  return {
    title: titleOf(unit),
    format: UNIT_TERMS[unit].format,
    value: (row) => costOf(row)?.[unit] ?? null,
    bar: true,
  };
}
