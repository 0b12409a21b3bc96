"use client";

import { reportUrl, useReport } from "@/components/data/use-report";
import { useSeesRuns } from "@/components/data/use-session";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoSpend } from "@/components/filters/no-spend";
import { RangePicker } from "@/components/filters/range-picker";
import { UnitSwitch } from "@/components/filters/unit-switch";
import { useFilters } from "@/components/filters/use-filters";
import { useUnit } from "@/components/filters/use-unit";
import { ControllerStudy } from "@/components/savings/controller-study";
import { Card } from "@/components/ui/card";
import { CsvLink } from "@/components/ui/csv-link";
import { Loaded } from "@/components/ui/loaded";
import { Columns, Page } from "@/components/ui/page";
import { GapNotes, UnpricedNotice } from "./gaps";
import { Headline } from "./headline";
import { MatrixTable } from "./matrix-table";
import { RankingCard } from "./ranking-card";
import { SourceLimits } from "./source-limits";
import { SpendAnswer } from "./spend-answer";
import { TimelineCard, useTimeline } from "./timeline-card";
import { TokenClassesCard } from "./token-classes-card";
import { TopRunsCard } from "./top-runs-card";

export function SpendPage() {
  const { input } = useFilters();
  const summary = useReport("spend/summary", input);
  // Where nothing has a price above zero, dollars would draw nothing.
  const total = summary.data?.total;
  const usual = total?.usd === 0 && total.inputEquivalents > 0 ? "inputEquivalents" : "usd";
  const [unit] = useUnit(usual);
  const chosen = useReport("spend/matrix", input);
  // The table stays whole while one of its cells narrows the rest of the page.
  const unnarrowed = { ...input, role: [], component: [] };
  const whole = useReport("spend/matrix", unnarrowed);
  const timeline = useTimeline("component");
  const seesRuns = useSeesRuns();
  const controls = (
    <>
      <UnitSwitch usual={usual} />
      <FilterBar />
      <RangePicker />
    </>
  );
  return (
    <Page title="Spend" controls={controls}>
      <Loaded query={summary}>
        {(data) =>
          data.parts.length === 0 ? (
            <NoSpend />
          ) : (
            <>
              {chosen.data && <SpendAnswer matrix={chosen.data} unit={unit} />}
              <UnpricedNotice gaps={data.gaps} />
              <Headline summary={data} />
              <Card
                title="Role by component"
                description={`Choose a cell to see the ${seesRuns ? "tools and runs" : "tools"} behind it.`}
                basis="estimated"
                explanation="Every call re-reads its whole context, so an item is charged for being written and then for each call that carries it. Totals are the provider's own counts; only the split between items that arrived together is estimated."
                actions={
                  <CsvLink
                    name="Role by component"
                    href={reportUrl("spend/matrix", unnarrowed, "csv")}
                  />
                }
              >
                <Loaded query={whole}>
                  {(matrix) => <MatrixTable matrix={matrix} unit={unit} />}
                </Loaded>
                <SourceLimits />
              </Card>
              <Columns>
                <RankingCard
                  title="Tools"
                  by="tool"
                  unit={unit}
                  explanation="A tool's arguments and results, written once and then carried. Prompts, reasoning and the baseline belong to no tool."
                />
                {seesRuns && <TopRunsCard unit={unit} total={data.total} />}
              </Columns>
              <TimelineCard timeline={timeline} unit={unit} />
              <Columns>
                <RankingCard title="Models" by="model" unit={unit} />
                <TokenClassesCard classes={data.classes} />
              </Columns>
              {seesRuns && <ControllerStudy />}
              <GapNotes notes={data.notes} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
