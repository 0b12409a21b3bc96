import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { formatPercent } from "@/lib/format/numbers";
import { leverTerm } from "@/lib/replay/lever-terms";
import { PROJECTION_NOTE } from "@/lib/replay/wording";
import { useCallFilters } from "./use-call-filters";

/** What to change first, on Overview. */
export function SavingsOverviewCard() {
  const href = useLink()("/savings");
  const best = useReport("levers", useCallFilters()).data?.levers[0];
  if (!best || (best.savedShare ?? 0) <= 0) return null;
  const { label, explanation } = leverTerm(best.lever);
  const isPriced = best.actualUsd > 0;
  const open = (
    <ButtonLink small href={href}>
      Savings
    </ButtonLink>
  );
  return (
    <Card title="Change first" actions={open}>
      <Stats bare>
        <Stat
          label={label}
          value={isPriced ? best.savedUsd : best.savedInputEquivalents}
          format={isPriced ? "usd" : "tokens"}
          basis="estimated"
          explanation={`${explanation} ${PROJECTION_NOTE}`}
          note={`It would have saved ${formatPercent(best.savedShare)} of the ${isPriced ? "cost" : "input-equivalents"}.`}
          href={href}
        />
      </Stats>
    </Card>
  );
}
