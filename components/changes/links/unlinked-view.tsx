import Link from "next/link";
import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Answer } from "@/components/ui/page";
import { CONTROLS } from "@/components/ui/table/column";
import { knownUsd, spendText } from "@/lib/changes/known-spend";
import { formatInstant } from "@/lib/format/dates";
import { branchesText } from "@/lib/format/labels";
import { countOf } from "@/lib/format/numbers";
import { LINK_RULES } from "@/lib/links/evidence";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";
import { runName } from "@/lib/runs/names";
import { changeHref } from "../href";
import { usePeriod } from "../use-period";
import { LinkDialog } from "./link-dialog";
import { ProjectRepo } from "./project-repo";

type Unlinked = ReportResult<"changes/unlinked">;

function BestGuess({ suggestions: [best] }: Unlinked["runs"][number]) {
  if (!best) return <span className="whitespace-nowrap text-muted">None is likely</span>;
  return (
    <>
      <Link className="link" prefetch={false} href={changeHref(best.change)}>
        {best.title || best.change}
      </Link>
      <span className="block text-muted text-xs">{best.reasons.join("; ")}</span>
    </>
  );
}

function Runs({ runs, runCount, limits }: Unlinked) {
  const { zone } = useStatus();
  return (
    <Card title="Costliest unlinked work" description={limits.join(" ")} explanation={LINK_RULES}>
      <DataTable
        name="Unlinked runs"
        rows={runs}
        limit={runs.length}
        footer={runs.length < runCount && `${runs.length} of ${countOf(runCount, "run")}`}
        rowKey={(row) => row.run}
        href={(row) => runHref(row.run)}
        columns={[
          {
            title: "Run",
            format: "text",
            value: (row) => row.run,
            render: (row) => (
              <>
                {runName({ ...row, id: row.run })}
                <span className="block font-normal text-muted text-xs">
                  {[row.project, branchesText(row.branches), formatInstant(row.startedAt, zone)]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </>
            ),
          },
          {
            title: "Likely change",
            format: "text",
            value: (row) => row.suggestions[0]?.change ?? "",
            render: (row) => <BestGuess {...row} />,
            secondary: true,
          },
          { title: "Cost", format: "usd", value: (row) => knownUsd(row) },
          {
            ...CONTROLS,
            title: "Link",
            render: (row) => <LinkDialog run={row.run} suggestions={row.suggestions} />,
          },
        ]}
      />
    </Card>
  );
}

function Projects({ projects }: Unlinked) {
  return (
    <Card
      title="By project"
      description="A branch links spend only in its own repo. Name a project's repo where Outlay could not tell."
    >
      <DataTable
        name="Unlinked spend by project"
        rows={projects}
        rowKey={(row) => row.project}
        columns={[
          { title: "Project", format: "text", value: (row) => row.project || null },
          {
            title: "Repo",
            format: "text",
            value: (row) => row.repos.join(" "),
            render: ({ project, repos }) => <ProjectRepo project={project} found={repos[0]} />,
          },
          { title: "Runs", format: "count", value: (row) => row.runs, secondary: true },
          { title: "Cost", format: "usd", value: (row) => knownUsd(row), bar: true },
        ]}
      />
    </Card>
  );
}

export function UnlinkedView() {
  return (
    <Loaded query={useReport("changes/unlinked", usePeriod())}>
      {(unlinked) =>
        unlinked.runCount === 0 ? (
          <EmptyState title="No unlinked spend">
            Any agent spend in this range is linked to a change.
          </EmptyState>
        ) : (
          <>
            <Answer>
              Spend of <strong>{spendText({ ...unlinked, usd: unlinked.unlinkedUsd })}</strong> in{" "}
              <strong>{countOf(unlinked.runCount, "run")}</strong> is linked to no change, so the
              cost per accepted change leaves it out.
            </Answer>
            <Runs {...unlinked} />
            <Projects {...unlinked} />
          </>
        )
      }
    </Loaded>
  );
}
