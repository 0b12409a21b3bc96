"use client";

import { RunChanges } from "@/components/changes/run-section";
import { useReport } from "@/components/data/use-report";
import { UnitSwitch } from "@/components/filters/unit-switch";
import { useLink } from "@/components/filters/use-link";
import { RunSavings } from "@/components/savings/run-section";
import { UnpricedNotice } from "@/components/spend/gaps";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { COST_UNITS } from "@/lib/runs/cost-units";
import { runName } from "@/lib/runs/names";
import { BreakdownCard } from "./breakdown-card";
import { ContextCard } from "./context/context-card";
import { useCostUnit } from "./cost-unit";
import { IncrementsCard } from "./increments-card";
import { ItemsCard } from "./items-card";
import { LimitsNotice } from "./limits-notice";
import { RunSummary } from "./run-summary";
import { ThreadsCard } from "./threads-card";
import { usePlace } from "./use-place";

export function RunPage({ id }: { id: string }) {
  const { thread, calls } = usePlace();
  const link = useLink();
  const query = useReport("run", { run: id });
  const callsQuery = useReport("calls", { run: id, thread });
  // Dollars would leave out the calls that have no price.
  const usual = query.data?.gaps.unpricedCalls ? "inputEquivalents" : "usd";
  const unit = useCostUnit(usual);
  const shownThread = callsQuery.data?.thread;
  return (
    <Page
      title={query.data ? runName(query.data) : "Run"}
      back={{ href: link("/runs"), label: "Runs" }}
      controls={query.data && <UnitSwitch usual={usual} units={COST_UNITS} />}
    >
      <Loaded query={query}>
        {(run) => (
          <>
            <RunSummary run={run} unit={unit} />
            <UnpricedNotice gaps={run.gaps} />
            <ContextCard run={run} unit={unit} query={callsQuery} />
            <LimitsNotice limits={run.limits} />
            <BreakdownCard run={run} unit={unit} />
            <ItemsCard run={run} unit={unit} />
            {shownThread && <RunSavings run={run.id} thread={shownThread} calls={calls} />}
            <IncrementsCard run={run} unit={unit} />
            <ThreadsCard run={run} unit={unit} />
            <RunChanges run={run.id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
