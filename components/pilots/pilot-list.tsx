import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Answer } from "@/components/ui/page";
import { formatDay, formatRange } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import { verdictLabel } from "@/lib/pilot/labels";
import type { ReportResult } from "@/lib/reports";
import { pilotHref, VERDICT_TONES } from "./verdict";

type Pilots = ReportResult<"pilot/list">["pilots"];

function tallyOf(pilots: Pilots): string {
  const count = (...verdicts: string[]) =>
    pilots.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const parts = [
    [count("expand"), "should expand"],
    [count("stop"), "should stop"],
    [count("collecting", "inconclusive"), "undecided"],
  ];
  return parts
    .filter(([number]) => number)
    .map((part) => part.join(" "))
    .join(", ");
}

export function PilotList({ pilots }: { pilots: Pilots }) {
  if (pilots.length === 0) {
    const start = (
      <ButtonLink variant="primary" href="/pilots?tab=new">
        Start the set-up
      </ButtonLink>
    );
    return (
      <EmptyState title="No pilots yet" action={start} command="outlay pilot create pilot.yaml">
        A pilot holds a trial of agents against a baseline, by criteria agreed beforehand, and ends
        in a verdict: expand or stop.
      </EmptyState>
    );
  }
  return (
    <>
      <Answer>
        {countOf(pilots.length, "pilot")}: <strong>{tallyOf(pilots)}</strong>.
      </Answer>
      <Card title="Verdicts">
        <DataTable
          name="Pilots"
          rows={pilots}
          rowKey={(pilot) => pilot.name}
          href={(pilot) => pilotHref(pilot.name)}
          columns={[
            { title: "Pilot", format: "text", value: (pilot) => pilot.name },
            {
              title: "Verdict",
              format: "text",
              value: (pilot) => verdictLabel(pilot),
              render: (pilot) => (
                <Badge tone={VERDICT_TONES[pilot.verdict]}>{verdictLabel(pilot)}</Badge>
              ),
            },
            { title: "Why", format: "text", value: (pilot) => pilot.summary, secondary: true },
            { title: "Repo", format: "text", value: (pilot) => pilot.repo, secondary: true },
            {
              title: "Trial",
              format: "text",
              value: ({ trial }) => formatRange(trial.from, trial.to),
              csvOnly: true,
            },
            {
              title: "Decision date",
              format: "text",
              value: (pilot) => pilot.decisionDay,
              render: (pilot) => formatDay(pilot.decisionDay),
            },
          ]}
        />
      </Card>
    </>
  );
}
