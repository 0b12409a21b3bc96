import type { Segment } from "@/components/charts/breakdown-bar";
import { colourOf, PALETTE } from "@/lib/format/colours";
import { labelOf, termOf } from "@/lib/format/labels";
import type { CostUnit } from "@/lib/runs/cost-units";

export function segmentsOf(
  dimension: "part" | "component",
  sums: readonly ({ key: string } & Record<CostUnit, number>)[],
  unit: CostUnit,
): Segment[] {
  return sums.map((sum) => ({
    label: labelOf(dimension, sum.key),
    explanation: termOf(dimension, sum.key)?.explanation,
    colour: colourOf(dimension, sum.key) ?? PALETTE.grey,
    value: sum[unit],
    group: sum.key.startsWith("controller-") ? "Controller" : undefined,
  }));
}
