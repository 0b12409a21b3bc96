import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { pilotHref, VERDICT_TONES } from "@/components/pilots/verdict";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { GATE_LABELS } from "@/lib/flow/terms";
import { countOf, formatCount } from "@/lib/format/numbers";
import { verdictLabel } from "@/lib/pilot/labels";
import { GATE_TONES } from "./tones";

function QueueCard() {
  const [gate, ...others] = useReport("gates").data?.gates ?? [];
  if (!gate) return null;
  const paused = others.filter(({ decision }) => decision === "pause").length;
  const open = (
    <ButtonLink small href={withQuery("/flow", { repo: gate.repo })}>
      Flow
    </ButtonLink>
  );
  return (
    <Card title="Review queue" actions={open}>
      <Stats bare>
        <Stat
          label={gate.repo}
          value={GATE_LABELS[gate.decision]}
          tone={GATE_TONES[gate.decision]}
        />
      </Stats>
      <p className="text-muted">
        {gate.reasons[0] ??
          `${formatCount(gate.queued)} queued, ${formatCount(gate.overdue)} overdue.`}
        {paused > 0 && ` ${countOf(paused, "other repo is", "other repos are")} paused.`}
      </p>
    </Card>
  );
}

function PilotCard() {
  const [pilot, ...others] = useReport("pilot/list").data?.pilots ?? [];
  if (!pilot) return null;
  const open = (
    <ButtonLink small href="/pilots">
      Pilots
    </ButtonLink>
  );
  const rest = others
    .slice(0, 2)
    .map((other) => `${other.name}: ${verdictLabel(other).toLowerCase()}`);
  return (
    <Card title="Pilot" actions={open}>
      <Stats bare>
        <Stat
          label={pilot.name}
          value={verdictLabel(pilot)}
          tone={VERDICT_TONES[pilot.verdict]}
          href={pilotHref(pilot.name)}
        />
      </Stats>
      <p className="text-muted">
        {pilot.summary} {rest.length > 0 && `Also ${rest.join("; ")}.`}
      </p>
    </Card>
  );
}

/** The review queue and the pilot, on Overview. */
export function FlowOverviewCards() {
  return (
    <>
      <QueueCard />
      <PilotCard />
    </>
  );
}
