import { Upload } from "lucide-react";
import { useSeesRuns } from "@/components/data/use-session";
import { useStatus } from "@/components/data/use-status";
import { DemoButton } from "@/components/shell/demo-button";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { formatDay } from "@/lib/format/dates";
import { useFilters } from "./use-filters";
import { useRange } from "./use-range";

/** For a page that found no calls: says whether there are none at all, or none in view. */
export function NoSpend() {
  const { lastDay, lastDayToDate } = useStatus();
  const { isFiltered, clear } = useFilters();
  const { preset, setPreset } = useRange();
  const seesRuns = useSeesRuns();
  if (lastDay === null && !seesRuns) {
    return (
      <EmptyState title="No agent logs yet">
        Spend appears here once a member has sent logs.
      </EmptyState>
    );
  }
  if (lastDay === null) {
    const start = (
      <>
        <ButtonLink href="/import" variant="primary" icon={Upload}>
          Import logs
        </ButtonLink>
        <DemoButton />
      </>
    );
    return (
      <EmptyState title="No agent logs yet" action={start} command="outlay ingest">
        Upload logs to see where the money goes, or have this command read them from the agents’ own
        folders.
      </EmptyState>
    );
  }
  const widen = (
    <>
      {preset !== "all" && <Button onClick={() => setPreset("all")}>Show all time</Button>}
      {isFiltered && <Button onClick={clear}>Clear filters</Button>}
    </>
  );
  return (
    <EmptyState title={isFiltered ? "No calls match" : "No calls in this range"} action={widen}>
      The latest call was on {formatDay(lastDayToDate ?? lastDay)}.
    </EmptyState>
  );
}
