import Link from "next/link";
import { useReport } from "@/components/data/use-report";
import { useRange } from "@/components/filters/use-range";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Columns } from "@/components/ui/page";
import { countOf, formatPercent, formatUsd } from "@/lib/format/numbers";
import { AssumptionsButton } from "../assumptions";
import { ChangeTable } from "../change-table";
import { usePeriod } from "../use-period";
import { Groups } from "./groups";
import { Headline } from "./headline";
import { Indicators } from "./indicators";
import { type SummaryProps, useListLink } from "./summary";
import { TermsCard } from "./terms-card";
import { TrendCard } from "./trend-card";

function Rankings({ summary }: SummaryProps) {
  const listLink = useListLink();
  const { abandoned, abandonedUsd, abandonedTokenUsd, abandonedShare } = summary;
  const all = (state: string) => (
    <Link className="link" href={listLink({ state, sort: "total" })}>
      See all
    </Link>
  );
  const tokens = abandonedTokenUsd > 0 ? `, ${formatUsd(abandonedTokenUsd)} of it in tokens` : "";
  const share = abandonedShare === null ? "" : `: ${formatPercent(abandonedShare)} of all cost`;
  return (
    <Columns>
      <Card
        title="Costliest accepted changes"
        description="By loaded cost, which rests on assumptions."
      >
        <ChangeTable
          name="Costliest changes"
          rows={summary.costliest}
          footer={all("merged")}
          empty="Nothing was merged in this range."
        />
      </Card>
      <Card
        title="Abandoned work"
        description={
          abandoned > 0 &&
          `${countOf(abandoned, "change")} cost ${formatUsd(abandonedUsd)}${tokens}${share}.`
        }
        explanation="Changes that closed without merging. The accepted changes carry their cost."
      >
        <ChangeTable
          name="Abandoned work"
          rows={summary.costliestAbandoned}
          footer={all("closed")}
          empty="No change is known to have closed unmerged. A clone, or an export of merged changes, cannot show any."
        />
      </Card>
    </Columns>
  );
}

function NothingEnded({ summary }: SummaryProps) {
  const { preset, setPreset } = useRange();
  return (
    <EmptyState
      title="No change ended in this range"
      action={preset !== "all" && <Button onClick={() => setPreset("all")}>Show all time</Button>}
    >
      A change counts on the day that it merges or closes. Outlay holds{" "}
      {countOf(summary.known, "change")}.
    </EmptyState>
  );
}

export function CostView() {
  const query = useReport("changes/summary", usePeriod());
  return (
    <Loaded query={query}>
      {(summary) =>
        summary.accepted + summary.abandoned === 0 ? (
          <NothingEnded summary={summary} />
        ) : (
          <>
            <Headline summary={summary} />
            {!summary.assumptionsConfirmed && (
              <Notice tone="warn" action={<AssumptionsButton label="Check them" />}>
                Nobody has confirmed the hourly rate, the cost of delay and the risk behind the
                loaded cost. The defaults are only examples.
              </Notice>
            )}
            {summary.accepted > 0 && (
              <Columns>
                <TermsCard summary={summary} />
                <TrendCard summary={summary} />
              </Columns>
            )}
            <Groups summary={summary} />
            <Indicators summary={summary} />
            <Rankings summary={summary} />
          </>
        )
      }
    </Loaded>
  );
}
