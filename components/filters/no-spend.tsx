import { Upload } from "lucide-react";
import { useStatus } from "@/components/data/use-status";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { formatDay } from "@/lib/format/dates";
import { useFilters } from "./use-filters";
import { useRange } from "./use-range";

/** For a page that found no calls: says whether there are none at all, or none in view. */
export function NoSpend() {
  const { lastDay } = useStatus();
  const { isFiltered, clear } = useFilters();
  const { preset, setPreset } = useRange();
  if (lastDay === null) {
    const upload = (
      <ButtonLink href="/import" variant="primary" icon={Upload}>
        Import logs
      </ButtonLink>
    );
    return (
      <EmptyState title="No agent logs yet" action={upload} command="outlay demo">
        Import logs to see where the money goes, or run the demo to look around on generated data.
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
      The latest call was on {formatDay(lastDay)}.
    </EmptyState>
  );
}
