import { useFilters } from "@/components/filters/use-filters";
import { Amount, largestFirst } from "@/components/spend/amount";
import type { Summary } from "@/components/spend/headline";
import { Answer } from "@/components/ui/page";
import { labelOf } from "@/lib/format/labels";
import { countOf, formatPercent } from "@/lib/format/numbers";
import { shareOf, UNIT_TERMS, type Unit } from "@/lib/format/units";

export function OverviewAnswer({ summary, unit }: { summary: Summary; unit: Unit }) {
  const { total, parts, soloComponents } = summary;
  const isAllSolo = parts.length === 1 && soloComponents.length > 0;
  const dimension = isAllSolo ? "component" : "part";
  const [largest] = isAllSolo ? largestFirst(unit, soloComponents) : largestFirst(unit, parts);
  const { part, component, tool } = useFilters().filters;
  const splitsCalls = [part, component, tool].some((keys) => keys.length > 0);
  const isPriced = !total.isUnpriced;
  return (
    <Answer>
      {splitsCalls ? "What passes the filters" : countOf(total.calls, "call")}{" "}
      {isPriced ? "cost" : "used"}{" "}
      <Amount unit={isPriced ? "usd" : "inputEquivalents"} of={total} />.{" "}
      {largest && (
        <>
          The largest {dimension} is{" "}
          <strong>{labelOf(dimension, largest.key).toLowerCase()}</strong>, at{" "}
          <strong>{formatPercent(shareOf(unit, largest, total))}</strong> of{" "}
          {UNIT_TERMS[unit].label.toLowerCase()}.
        </>
      )}
    </Answer>
  );
}
