import { useSeesRuns } from "@/components/data/use-session";
import { useLink } from "@/components/filters/use-link";
import { Stat, Stats } from "@/components/ui/stat";
import { amountIn, titleOf, UNIT_TERMS, UNITS } from "@/lib/format/units";
import type { ReportResult } from "@/lib/reports";
import { costNote } from "./gaps";

export type Summary = ReportResult<"spend/summary">;

/** The totals in every unit, against the period before. */
export function Headline({ summary: { total, previous, gaps } }: { summary: Summary }) {
  const link = useLink();
  const seesRuns = useSeesRuns();
  return (
    <Stats>
      {UNITS.map((unit) => (
        <Stat
          key={unit}
          label={titleOf(unit)}
          value={amountIn(unit, total)}
          previous={previous && amountIn(unit, previous)}
          format={UNIT_TERMS[unit].format}
          explanation={UNIT_TERMS[unit].explanation}
          basis={UNIT_TERMS[unit].basis === "measured" ? undefined : UNIT_TERMS[unit].basis}
          note={unit === "usd" && costNote(gaps)}
          href={link("/spend", { unit })}
        />
      ))}
      <Stat
        label="Calls"
        value={total.calls}
        previous={previous?.calls}
        explanation="Billed model requests, each counted once however many logs repeat it. A filter on components or tools does not narrow this count."
        href={seesRuns ? link("/runs") : undefined}
      />
      <Stat
        label="Cache hit rate"
        value={total.cachedShare}
        previous={previous?.cachedShare}
        format="percent"
        better="higher"
        explanation="The share of context tokens that the provider had cached. They cost a fraction of the rest."
        href={`${link("/spend")}#token-classes`}
      />
    </Stats>
  );
}
