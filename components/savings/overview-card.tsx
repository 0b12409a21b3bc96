import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { countOf } from "@/lib/format/numbers";
import { useCallFilters } from "./use-call-filters";

/** The largest kind of finding. Findings are stored, whereas ranking the levers replays every call. */
export function SavingsOverviewCard() {
  const href = useLink()("/savings");
  const largest = useReport("findings", { ...useCallFilters(), limit: 0 }).data?.kinds[0];
  if (!largest) return null;
  const { label, explanation } = FINDING_TERMS[largest.kind];
  const open = (
    <ButtonLink small href={href}>
      Savings
    </ButtonLink>
  );
  return (
    <Card title="Largest finding" actions={open}>
      <Stats bare>
        <Stat
          label={label}
          value={largest.usd ?? largest.inputEquivalents}
          format={largest.usd === null ? "tokens" : "usd"}
          basis="estimated"
          explanation={explanation}
          note={`${largest.usd === null ? "Input-equivalents, in" : "In"} ${countOf(largest.runs, "run")}. ${largest.remedy}`}
          href={href}
        />
      </Stats>
    </Card>
  );
}
