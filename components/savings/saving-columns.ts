import type { TableColumn } from "@/components/ui/data-table";
import type { Saving } from "@/lib/replay/cost";
import { dollarsOf } from "@/lib/replay/wording";

/** In dollars, or in input-equivalents where nothing is priced. */
export function savingColumns<Row extends Saving>(isPriced: boolean): TableColumn<Row>[] {
  return [
    isPriced
      ? {
          title: "Saving",
          format: "usd",
          value: (row) => dollarsOf(row, "savedUsd"),
        }
      : {
          title: "Input-equivalents saved",
          format: "tokens",
          value: (row) => row.savedInputEquivalents,
        },
    { title: "Share", format: "percent", value: (row) => row.savedShare },
  ];
}
