import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { amountText } from "@/lib/findings/wording";
import { countOf } from "@/lib/format/numbers";
import { useCallFilters } from "./use-call-filters";

/** What to change first, on Overview. */
export function SavingsOverviewCard() {
  const link = useLink();
  const largest = useReport("findings", { ...useCallFilters(), limit: 0 }).data?.kinds[0];
  if (!largest) return null;
  const { label, explanation, remedy } = FINDING_TERMS[largest.kind];
  const open = (
    <ButtonLink small href={link("/savings")}>
      Savings
    </ButtonLink>
  );
  return (
    <Card title="Largest finding" actions={open}>
      <Stats bare>
        <Stat
          label={label}
          value={amountText(largest)}
          basis="estimated"
          explanation={explanation}
          note={`In ${countOf(largest.runs, "run")}. ${remedy}`}
          href={`${link("/savings")}#findings`}
        />
      </Stats>
    </Card>
  );
}
