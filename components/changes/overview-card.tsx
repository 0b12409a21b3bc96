import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stats } from "@/components/ui/stat";
import { formatCount } from "@/lib/format/numbers";
import { CostStats } from "./cost/headline";
import { usePeriod } from "./use-period";

/** Cost per accepted change, on Overview. */
export function ChangesOverviewCard() {
  const link = useLink();
  const period = usePeriod();
  const { data: summary } = useReport("changes/summary", period);
  if (!summary?.costPerAccepted) return null;
  return (
    <Card
      title="Cost per accepted change"
      actions={
        <ButtonLink small href={link("/changes")}>
          Changes
        </ButtonLink>
      }
    >
      <Stats bare>
        <CostStats summary={summary} href={() => link("/changes")} />
      </Stats>
      <p className="text-muted">
        {formatCount(summary.accepted)} accepted and {formatCount(summary.abandoned)} abandoned, in{" "}
        {period.repo ?? "all repos"}.
      </p>
    </Card>
  );
}
