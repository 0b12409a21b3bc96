import Link from "next/link";
import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import { useFilters } from "@/components/filters/use-filters";
import { useLink } from "@/components/filters/use-link";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { formatDay } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import type { Amounts, Unit } from "@/lib/format/units";
import { runHref } from "@/lib/runs/address";
import { runName } from "@/lib/runs/names";
import { daysIn } from "@/lib/time/zone";
import { amountColumns } from "./amount";

const SHOWN = 8;

export function TopRunsCard({ unit, total }: { unit: Unit; total: Amounts }) {
  const { input } = useFilters();
  const { zone } = useStatus();
  const dayOf = daysIn(zone);
  const link = useLink();
  const report = useReport("runs", { ...input, sort: unit, limit: SHOWN });
  return (
    <Card
      title="Runs"
      explanation="Only the share of each run that is in the range and passes the filters."
    >
      <Loaded query={report}>
        {({ rows, runs }) => (
          <DataTable<(typeof rows)[number]>
            name="Largest runs"
            rows={rows}
            rowKey={(run) => run.id}
            href={(run) => runHref(run.id)}
            columns={[
              {
                title: "Run",
                format: "text",
                value: runName,
                render: (run) => (
                  <>
                    {runName(run)}{" "}
                    <span className="whitespace-nowrap font-normal text-muted text-xs">
                      {formatDay(dayOf(Date.parse(run.startedAt)))}
                    </span>
                  </>
                ),
              },
              ...amountColumns(unit, total),
            ]}
            footer={
              <Link href={link("/runs")} className="link">
                {runs > SHOWN ? `All ${countOf(runs, "run")}` : "Open in Runs"}
              </Link>
            }
          />
        )}
      </Loaded>
    </Card>
  );
}
