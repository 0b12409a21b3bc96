import { Play } from "lucide-react";
import { RunTags } from "@/components/compare/run-tags";
import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { Loaded } from "@/components/ui/loaded";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { OVERLAP_NOTE } from "@/lib/findings/wording";
import { rankingLead } from "@/lib/replay/wording";
import type { CallRange } from "@/lib/runs/address";
import { COST_COLUMN, type Finding, SUMMARY_COLUMN } from "./finding-columns";
import { Places } from "./places";

interface RunSavingsProps {
  run: string;
  /** The thread in view, and the calls that are selected in it. */
  thread: string;
  calls: readonly CallRange[];
}

function FindingCell({ finding }: { finding: Finding }) {
  const { label, explanation } = FINDING_TERMS[finding.kind];
  return (
    <>
      <span className="font-medium">{label}</span> <Explain term={label}>{explanation}</Explain>{" "}
      {finding.summary}
      <p className="text-muted">{finding.remedy}</p>
      <Places finding={finding} most={6} />
    </>
  );
}

/** Findings, levers and tags, on a run's page. */
export function RunSavings({ run, thread, calls }: RunSavingsProps) {
  const query = useReport("findings", { run });
  const ranking = useReport("levers", { run }).data;
  const replay = (
    <ButtonLink small icon={Play} href={withQuery("/savings", { run, range: "all" })}>
      Replay this run
    </ButtonLink>
  );
  return (
    <>
      <Card
        title="Findings"
        basis="estimated"
        description={ranking && rankingLead(ranking)}
        explanation={OVERLAP_NOTE}
        actions={replay}
      >
        <Loaded query={query}>
          {({ findings }) => (
            <DataTable
              name="Findings"
              rows={findings}
              rowKey={({ kind, at }) => `${kind} ${at}`}
              empty="No findings in this run."
              columns={[
                {
                  title: "Finding",
                  format: "text",
                  value: ({ kind }) => FINDING_TERMS[kind].label,
                  render: (finding) => <FindingCell finding={finding} />,
                },
                SUMMARY_COLUMN,
                COST_COLUMN,
              ]}
            />
          )}
        </Loaded>
      </Card>
      <RunTags run={run} thread={thread} calls={calls} />
    </>
  );
}
