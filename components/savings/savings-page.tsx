"use client";

import { useReport } from "@/components/data/use-report";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoSpend } from "@/components/filters/no-spend";
import { RangePicker } from "@/components/filters/range-picker";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Answer, Columns, Page } from "@/components/ui/page";
import { openingLevers } from "@/lib/replay/levers";
import { rankingLead } from "@/lib/replay/wording";
import type { ReportResult } from "@/lib/reports";
import { Emphasis } from "./emphasis";
import { Findings } from "./findings";
import { LeverList } from "./lever-list";
import { ProjectionCard } from "./projection-card";
import { ReplayOffer } from "./replay-offer";
import { RolloverCard } from "./rollover-card";
import { StudyExport } from "./study-export";
import { TopRuns } from "./top-runs";
import { CALL_FILTERS, useCallFilters } from "./use-call-filters";
import { useLevers } from "./use-levers";

/** More calls take a noticeable while to replay, so that waits until the user picks a lever. */
const MOST_CALLS_REPLAYED_UNASKED = 50_000;

interface ReplayProps {
  ranking: ReportResult<"levers">;
  /** The ranking is still that of the range or filters before, which may have had far fewer calls. */
  isOld: boolean;
}

function Replay({ ranking, isOld }: ReplayProps) {
  const best = openingLevers(ranking);
  const isQuick = ranking.calls <= MOST_CALLS_REPLAYED_UNASKED;
  const choice = useLevers(isQuick ? best : []);
  const isWanted = isQuick || choice.levers.length > 0;
  const replay = { levers: choice.levers, waits: isOld };
  return (
    <>
      <Answer>
        <Emphasis>{rankingLead(ranking)}</Emphasis>
      </Answer>
      <div className="grid gap-4 xl:grid-cols-[minmax(0,26rem)_minmax(0,1fr)]">
        <LeverList ranking={ranking} choice={choice} />
        {isWanted ? (
          <ProjectionCard {...replay} />
        ) : (
          <ReplayOffer calls={ranking.calls} levers={best} onReplay={choice.set} />
        )}
      </div>
      <Findings onReplay={(lever) => choice.set([lever])} />
      <Columns>
        <RolloverCard ranking={ranking} choice={choice} />
        {isWanted && <TopRuns {...replay} />}
      </Columns>
      {ranking.limits.length > 0 && <Notice>{ranking.limits.join(" ")}</Notice>}
    </>
  );
}

export function SavingsPage() {
  const ranking = useReport("levers", useCallFilters());
  const controls = (
    <>
      <FilterBar names={CALL_FILTERS} />
      <RangePicker />
      <StudyExport />
    </>
  );
  return (
    <Page title="Savings" controls={controls}>
      <Loaded query={ranking}>
        {(data) =>
          data.levers[0]?.actualInputEquivalents ? (
            <Replay ranking={data} isOld={ranking.isPlaceholderData} />
          ) : (
            <NoSpend />
          )
        }
      </Loaded>
    </Page>
  );
}
