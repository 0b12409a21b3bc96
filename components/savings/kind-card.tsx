import { Play } from "lucide-react";
import Link from "next/link";
import { reportUrl, useReport } from "@/components/data/use-report";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { countOf } from "@/lib/format/numbers";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";
import { COST_COLUMN, type Finding, SUMMARY_COLUMN } from "./finding-columns";
import { Places } from "./places";
import { useCallFilters } from "./use-call-filters";

type Findings = ReportResult<"findings">;

const MOST_LOADED = 100;

function FindingCell({ finding }: { finding: Finding }) {
  const thread = finding.places[0]?.thread;
  const calls = finding.places.filter((place) => place.thread === thread);
  return (
    <>
      <Link
        data-opens
        prefetch={false}
        className="font-medium"
        href={runHref(finding.run, { thread, calls })}
      >
        {finding.name}
      </Link>
      <p className="text-muted">{finding.summary}</p>
      {finding.remedy !== FINDING_TERMS[finding.kind].remedy && (
        <p className="text-muted">{finding.remedy}</p>
      )}
      <Places finding={finding} most={2} />
    </>
  );
}

export function KindCard({
  sum,
  onReplay,
}: {
  sum: Findings["kinds"][number];
  onReplay(lever: string): void;
}) {
  const { label, explanation, remedy, lever } = FINDING_TERMS[sum.kind];
  const input = { ...useCallFilters(), kind: sum.kind };
  const query = useReport("findings", { ...input, limit: MOST_LOADED });
  const replay = lever && (
    <Button
      small
      icon={Play}
      onClick={() => {
        onReplay(lever);
        document.getElementById("levers")?.scrollIntoView({ behavior: "smooth" });
      }}
    >
      Replay
    </Button>
  );
  const all = sum.runs > MOST_LOADED && (
    <a download className="link" href={reportUrl("findings", input, "csv")}>
      All {countOf(sum.runs, "finding")} as CSV
    </a>
  );
  const unpriced =
    sum.unpricedRuns > 0
      ? ` Dollars leave out unpriced calls in ${countOf(sum.unpricedRuns, "run")}.`
      : "";
  return (
    <Card title={label} description={explanation + unpriced}>
      <Notice tone="accent" title="What to change" action={replay}>
        {remedy}
      </Notice>
      <Loaded query={query}>
        {({ findings }) => (
          <DataTable
            name="Findings"
            rows={findings}
            rowKey={({ run, at }) => `${run} ${at}`}
            limit={5}
            footer={all}
            columns={[
              {
                title: "Run",
                format: "text",
                value: ({ name }) => name,
                render: (finding) => <FindingCell finding={finding} />,
              },
              SUMMARY_COLUMN,
              {
                title: "Project",
                format: "text",
                value: ({ project }) => project,
                secondary: true,
              },
              COST_COLUMN,
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
