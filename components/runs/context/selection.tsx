import { X, ZoomIn } from "lucide-react";
import { useStatus } from "@/components/data/use-status";
import { Button } from "@/components/ui/button";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { formatInstant } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import { formatRanges, isInRanges } from "@/lib/runs/address";
import type { CallRow } from "@/lib/runs/calls";
import type { CostUnit } from "@/lib/runs/cost-units";
import { eventsOf } from "@/lib/runs/events";
import { sumCosts } from "@/lib/runs/sum-costs";
import { costColumn, formatCost } from "../cost-unit";
import { ItemsTable } from "../items-table";
import { usePlace } from "../use-place";
import type { Thread } from "./view";

/** Calls left in view on each side of a selection that is zoomed to. */
const ZOOM_MARGIN = 5;
const FIRST_ROWS = 5;

function columnsOf(rows: CallRow[], unit: CostUnit, zone: string): TableColumn<CallRow>[] {
  const tokens = (title: string, value: (row: CallRow) => number) =>
    ({ title, format: "tokens", value, secondary: true }) as const;
  return [
    { title: "Call", format: "text", value: (row) => row.call },
    {
      title: "Time",
      format: "text",
      value: (row) => row.at,
      render: (row) => formatInstant(row.at, zone),
      secondary: true,
    },
    {
      title: "Events",
      format: "text",
      value: (row) => eventsOf(row).join("; "),
      csvOnly: rows.flatMap(eventsOf).length === 0,
    },
    tokens("Cache read", (row) => row.tokens.cacheRead),
    tokens("Cache write", (row) => row.tokens.cacheWrite5m + row.tokens.cacheWrite1h),
    tokens("Uncached input", (row) => row.tokens.input),
    tokens("Output", (row) => row.tokens.output),
    costColumn(unit, (row) => row),
  ];
}

/** The selected calls, and the items that came with them. */
export function Selection({ thread, unit }: { thread: Thread; unit: CostUnit }) {
  const { calls, select, setZoom } = usePlace();
  const { zone } = useStatus();
  const rows = thread.rows.filter(({ call }) => isInRanges(call, calls));
  const [first] = rows;
  const last = rows.at(-1);
  const named = formatRanges(calls);
  if (!first || !last) {
    return (
      <p className="text-muted text-xs print:hidden">
        {named && `This thread has no call ${named}. `}
        Click or drag across calls to see what came with them.
        {thread.workers.length > 0 && " A worker's height is its cost; click it to open it."}
      </p>
    );
  }
  const isLong = rows.length > FIRST_ROWS;
  const around = {
    firstCall: Math.max(1, first.call - ZOOM_MARGIN),
    lastCall: last.call + ZOOM_MARGIN,
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-t pt-3">
        <h3 className="grow font-semibold">
          {countOf(rows.length, "selected call")}: {formatCost(sumCosts(rows, unit), unit)}
          {isLong && <span className="font-normal text-muted">, costliest first</span>}
        </h3>
        <Button small icon={ZoomIn} onClick={() => setZoom(around)}>
          Zoom in
        </Button>
        <Button small icon={X} onClick={() => select([])}>
          Clear
        </Button>
      </div>
      <DataTable
        name="Selected calls"
        rows={isLong ? rows.toSorted((a, b) => (b[unit] ?? 0) - (a[unit] ?? 0)) : rows}
        rowKey={(row) => row.call}
        columns={columnsOf(rows, unit, zone)}
        limit={FIRST_ROWS}
      />
      <h3 className="font-semibold">What came with them, and its cost from then on</h3>
      <ItemsTable
        name="Items of the selected calls"
        of={{ run: thread.run, thread: thread.thread, calls: named }}
        unit={unit}
        limit={FIRST_ROWS}
      />
    </>
  );
}
