import { Answer } from "@/components/ui/page";
import { labelOf } from "@/lib/format/labels";
import { formatPercent } from "@/lib/format/numbers";
import { shareOf, type Unit } from "@/lib/format/units";
import { Amount, largestFirst } from "./amount";
import type { Matrix } from "./matrix-table";

export function SpendAnswer({
  matrix: { roles, rows, all },
  unit: chosen,
}: {
  matrix: Matrix;
  unit: Unit;
}) {
  const unit = all.total[chosen] > 0 ? chosen : "inputEquivalents";
  const cells = rows.flatMap(({ component, cells }) =>
    roles.flatMap((role, index) => (cells[index] ? [{ ...cells[index], role, component }] : [])),
  );
  const [largest] = largestFirst(unit, cells);
  if (!largest) return null;
  const amount = <Amount unit={unit} of={all.total} />;
  const place = (
    <>
      <strong>{labelOf("component", largest.component).toLowerCase()}</strong> in{" "}
      <strong>{largest.role}</strong> threads
    </>
  );
  if (cells.length === 1)
    return (
      <Answer>
        {amount} went on {place}.
      </Answer>
    );
  return (
    <Answer>
      Of {amount}, the largest share went on {place}:{" "}
      <strong>{formatPercent(shareOf(unit, largest, all.total))}</strong>.
    </Answer>
  );
}
