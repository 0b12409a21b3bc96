import Link from "next/link";
import { BreakdownBar, MiniBreakdown } from "@/components/charts/breakdown-bar";
import { segmentOf } from "@/components/charts/segments";
import { withQuery } from "@/components/data/request";
import { useStatus } from "@/components/data/use-status";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { CONTROLS } from "@/components/ui/table/column";
import { knownUsd } from "@/lib/changes/known-spend";
import { formatInstant } from "@/lib/format/dates";
import { evidenceText, LINK_RULES } from "@/lib/links/evidence";
import { runHref } from "@/lib/runs/address";
import { runName } from "@/lib/runs/names";
import { LinkDialog } from "../links/link-dialog";
import type { ChangeProps } from "./shown";

function roleSegments(roles: ChangeProps["change"]["roles"]) {
  return roles.map(({ role, usd }) => segmentOf("role", role, usd));
}

export function Runs({ change }: ChangeProps) {
  const { zone } = useStatus();
  const empty = (
    <>
      No agent spend is linked to it. If an agent worked on it, import its logs or look in{" "}
      <Link className="link" href={withQuery("/changes", { tab: "unlinked" })}>
        unlinked spend
      </Link>
      .
    </>
  );
  return (
    <Card
      title="Runs, by role"
      explanation={LINK_RULES}
      basis={change.runs.length > 0 ? "measured" : undefined}
    >
      {change.tokenUsd > 0 && (
        <BreakdownBar
          label="Linked spend by role"
          format="usd"
          segments={roleSegments(change.roles)}
        />
      )}
      <DataTable
        name="Linked runs"
        rows={change.runs}
        rowKey={(run) => run.run}
        href={(run) => runHref(run.run)}
        empty={empty}
        columns={[
          {
            title: "Run",
            format: "text",
            value: (run) => run.run,
            render: (run) => (
              <>
                {runName({ ...run, id: run.run })}
                <span className="block font-normal text-muted text-xs">
                  {run.person} · {formatInstant(run.startedAt, zone)}
                </span>
              </>
            ),
          },
          { title: "Evidence", format: "text", value: (row) => evidenceText(row), secondary: true },
          {
            title: "Roles",
            format: "text",
            value: () => null,
            render: (run) => (
              <MiniBreakdown label="Roles" format="usd" segments={roleSegments(run.roles)} />
            ),
            secondary: true,
            controls: true,
          },
          { title: "Cost", format: "usd", value: (row) => knownUsd(row) },
          {
            ...CONTROLS,
            title: "Move",
            render: (run) => <LinkDialog run={run.run} from={change.key} />,
          },
        ]}
      />
    </Card>
  );
}
