import { useStatus } from "@/components/data/use-status";
import { costNote } from "@/components/spend/gaps";
import { Answer } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { formatInstant } from "@/lib/format/dates";
import { branchesText, labelOf, SOURCE_TERMS } from "@/lib/format/labels";
import { countOf, formatCount, formatDuration, formatPercent } from "@/lib/format/numbers";
import { canTell } from "@/lib/format/source-limits";
import { UNIT_TERMS } from "@/lib/format/units";
import { formatCost } from "./cost-unit";
import type { RunProps } from "./run";

function Origin({ run }: Pick<RunProps, "run">) {
  const { zone } = useStatus();
  const lasted = formatDuration(Date.parse(run.endedAt) - Date.parse(run.startedAt));
  const facts = [
    run.repo ?? run.project,
    branchesText(run.branches),
    SOURCE_TERMS[run.source].label,
    run.person,
    `${formatInstant(run.startedAt, zone)}, for ${lasted}`,
  ];
  return (
    <p className="wrap-anywhere -mt-2 text-muted text-xs">
      {facts.filter(Boolean).join(" · ")} · <span className="select-all">{run.id}</span>
    </p>
  );
}

function RunAnswer({ run, unit }: RunProps) {
  const total = run.total[unit];
  const shares = run.shares[unit];
  const calls = <strong>{countOf(run.total.calls, "call")}</strong>;
  if (total === null) return <Answer>This run made {calls}, with no price to put on them.</Answer>;
  const { missingWorkers } = run.gaps;
  const { controller = 0, costliest } = shares ?? {};
  return (
    <Answer>
      This run {unit === "usd" ? "cost" : "used"} <strong>{formatCost(total, unit)}</strong>
      {unit === "usd" ? "" : " input-equivalents"} over {calls}
      {missingWorkers > 0 && `, without ${countOf(missingWorkers, "worker")} that left no log`}.
      {controller > 0 && missingWorkers === 0 && (
        <>
          {" "}
          The controller took <strong>{formatPercent(controller)}</strong> of that.
        </>
      )}
      {costliest && costliest.component !== "unexplained" && (
        <>
          {" "}
          The costliest component is{" "}
          <strong>{labelOf("component", costliest.component).toLowerCase()}</strong>, at{" "}
          <strong>{formatPercent(costliest.share)}</strong>.
        </>
      )}
    </Answer>
  );
}

export function RunSummary({ run, unit }: RunProps) {
  const { total, gaps } = run;
  const hasWindow = run.peakContext !== null;
  return (
    <>
      <Origin run={run} />
      <RunAnswer run={run} unit={unit} />
      <Stats>
        <Stat
          {...UNIT_TERMS.usd}
          label="Cost"
          basis={undefined}
          value={total.usd}
          note={total.usd !== null && costNote(gaps)}
        />
        <Stat {...UNIT_TERMS.inputEquivalents} basis={undefined} value={total.inputEquivalents} />
        <Stat
          label="Calls"
          value={total.calls}
          explanation="Billed requests, in all its threads."
        />
        <Stat
          label="Workers"
          value={canTell(run.source, "roles") ? run.dispatches : null}
          explanation="How often one of its threads handed work to a subagent."
          note={gaps.missingWorkers > 0 && `${formatCount(gaps.missingWorkers)} with no log`}
        />
        <Stat
          label="Peak context"
          format="tokens"
          value={run.peakContext}
          explanation="The most tokens that any one call was sent."
        />
        <Stat
          label="Compactions"
          value={hasWindow ? run.compactions : null}
          explanation="How often a thread's history was replaced by a summary."
        />
      </Stats>
    </>
  );
}
