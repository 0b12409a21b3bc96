"use client";

import { ChangesOverviewCard } from "@/components/changes/overview-card";
import { useReport } from "@/components/data/use-report";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoSpend } from "@/components/filters/no-spend";
import { RangePicker } from "@/components/filters/range-picker";
import { UnitSwitch } from "@/components/filters/unit-switch";
import { useFilters } from "@/components/filters/use-filters";
import { useUnit } from "@/components/filters/use-unit";
import { FinanceOverviewCard } from "@/components/finance/overview-card";
import { FlowOverviewCards } from "@/components/flow/overview-cards";
import { SavingsOverviewCard } from "@/components/savings/overview-card";
import { GapNotes, UnpricedNotice } from "@/components/spend/gaps";
import { Headline } from "@/components/spend/headline";
import { RankingCard } from "@/components/spend/ranking-card";
import { TimelineCard, useTimeline } from "@/components/spend/timeline-card";
import { Loaded } from "@/components/ui/loaded";
import { Columns, Page } from "@/components/ui/page";
import { OverviewAnswer } from "./overview-answer";
import { PartsCard } from "./parts-card";

const USUAL_UNIT = "inputEquivalents";

export function OverviewPage() {
  const { input } = useFilters();
  const [chosenUnit] = useUnit(USUAL_UNIT);
  const summary = useReport("spend/summary", input);
  const timeline = useTimeline("part");
  const spent = summary.data?.parts.length ? summary.data : undefined;
  // Where no model has a price, dollars would draw nothing.
  const unit = spent?.total[chosenUnit] ? chosenUnit : USUAL_UNIT;
  const controls = (
    <>
      <UnitSwitch usual={USUAL_UNIT} />
      <FilterBar />
      <RangePicker />
    </>
  );
  return (
    <Page title="Overview" controls={controls}>
      <Loaded query={summary}>
        {() =>
          spent ? (
            <>
              <OverviewAnswer summary={spent} unit={unit} />
              <PartsCard summary={spent} unit={unit} />
              <UnpricedNotice gaps={spent.gaps} />
              <Headline summary={spent} />
              <TimelineCard timeline={timeline} unit={unit} />
            </>
          ) : (
            <NoSpend />
          )
        }
      </Loaded>
      {/* These ask slower questions, which must not queue before the page's own. */}
      {!summary.isPending && (
        <Columns narrow>
          <ChangesOverviewCard />
          <FlowOverviewCards />
          <SavingsOverviewCard />
          <FinanceOverviewCard />
        </Columns>
      )}
      {spent && (
        <>
          <Columns>
            <RankingCard title="Projects" by="project" unit={unit} />
            <RankingCard title="Models" by="model" unit={unit} />
            <RankingCard title="People" by="person" unit={unit} onlyIfSeveral />
            <RankingCard title="Sources" by="source" unit={unit} onlyIfSeveral />
          </Columns>
          <GapNotes notes={spent.notes} />
        </>
      )}
    </Page>
  );
}
