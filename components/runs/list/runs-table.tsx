import { ChevronLeft, ChevronRight } from "lucide-react";
import { MiniBreakdown } from "@/components/charts/breakdown-bar";
import { segmentOf } from "@/components/charts/segments";
import { useLink } from "@/components/filters/use-link";
import { IconButton } from "@/components/ui/button";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { formatInstant } from "@/lib/format/dates";
import { ROLE_TERMS, SOURCE_TERMS } from "@/lib/format/labels";
import { countOf, formatCount } from "@/lib/format/numbers";
import { canTell } from "@/lib/format/source-limits";
import { amountIn, UNIT_TERMS } from "@/lib/format/units";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";
import type { CostUnit } from "@/lib/runs/cost-units";
import { runName } from "@/lib/runs/names";
import { RUN_SORT_LABELS, RUN_SORTS, type RunSort } from "@/lib/runs/sorts";
import { costColumn } from "../cost-unit";
import type { Listing } from "./use-listing";

type List = ReportResult<"runs">;
type Row = List["rows"][number];

function RunCell({ row, showsPerson }: { row: Row; showsPerson: boolean }) {
  const { project, role, source, person } = row;
  const facts = [
    ROLE_TERMS[role].label,
    SOURCE_TERMS[source].label,
    row.foreignCalls > 0 && `${countOf(row.foreignCalls, "call")} sent first by another person`,
    showsPerson && person,
    project,
  ];
  return (
    <>
      <span className="line-clamp-2">{runName(row)}</span>
      <span className="line-clamp-1 font-normal text-muted text-xs">
        {facts.filter(Boolean).join(" · ")}
      </span>
    </>
  );
}

function PartsBar({ row, unit }: { row: Row; unit: CostUnit }) {
  const segments = row.parts.map((part) => segmentOf("part", part.key, part[unit]));
  return <MiniBreakdown label="Parts" format={UNIT_TERMS[unit].format} segments={segments} />;
}

function columnsOf({ rows, timeZone }: List, unit: CostUnit): TableColumn<Row>[] {
  const showsPerson = new Set(rows.map(({ person }) => person)).size > 1;
  const figure = (sort: RunSort, format: "count" | "tokens"): TableColumn<Row> => ({
    title: RUN_SORT_LABELS[sort],
    format,
    value: (row) => row[sort],
    secondary: true,
  });
  return [
    {
      title: "Run",
      format: "text",
      value: runName,
      render: (row) => <RunCell row={row} showsPerson={showsPerson} />,
    },
    { ...figure("endedAt", "count"), render: (row) => formatInstant(row.endedAt, timeZone) },
    { ...figure("calls", "count"), csvOnly: rows.some(({ calls }) => calls === null) },
    {
      ...figure("dispatches", "count"),
      value: (row) => (canTell(row.source, "roles") ? row.dispatches : null),
    },
    {
      ...figure("compactions", "count"),
      value: (row) => (row.peakContext === null ? null : row.compactions),
    },
    figure("peakContext", "tokens"),
    {
      title: "Parts",
      format: "text",
      value: () => null,
      secondary: true,
      render: (row) => <PartsBar row={row} unit={row.usd > 0 ? unit : "inputEquivalents"} />,
    },
    { ...costColumn(unit, (row) => ({ ...row, usd: amountIn("usd", row) })), bar: false },
  ];
}

function Pager({ list, setPage }: { list: List; setPage(page: number): void }) {
  const { runs, page, pages, skipped, rows } = list;
  if (pages === 1) return null;
  return (
    <div className="flex items-center gap-1">
      {formatCount(skipped + 1)}–{formatCount(skipped + rows.length)} of {formatCount(runs)}
      <IconButton
        small
        label="Previous page"
        icon={ChevronLeft}
        disabled={page === 1}
        onClick={() => setPage(page - 1)}
      />
      <IconButton
        small
        label="Next page"
        icon={ChevronRight}
        disabled={page === pages}
        onClick={() => setPage(page + 1)}
      />
    </div>
  );
}

export function RunsTable(props: Listing & { list: List; unit: CostUnit; csv: string }) {
  const { list, unit, csv, listing, setOrder, setPage } = props;
  const link = useLink();
  const sortOf = (title: string) => RUN_SORTS.find((sort) => RUN_SORT_LABELS[sort] === title);
  return (
    <DataTable
      name="Runs"
      rows={list.rows}
      rowKey={(row) => row.id}
      columns={columnsOf(list, unit).map((column) => ({
        ...column,
        unsorted: !sortOf(column.title),
      }))}
      href={(row) => link(runHref(row.id))}
      limit={list.rows.length}
      empty="No run has all of those words."
      footer={<Pager list={list} setPage={setPage} />}
      paged={{
        csv,
        sort: { title: RUN_SORT_LABELS[listing.sort], descending: !listing.ascending },
        onSort: ({ title, descending }) => setOrder(sortOf(title) ?? unit, !descending),
      }}
    />
  );
}
