import clsx from "clsx";
import { ROLE_COLOURS } from "@/lib/format/colours";
import { UNIT_TERMS } from "@/lib/format/units";
import type { CallRow } from "@/lib/runs/calls";
import { columnsOf, stepPath } from "@/lib/runs/plot";
import { formatCost } from "../cost-unit";
import { AXIS_LABEL, STRIP_TITLE, type StripProps, viewBoxOf } from "./view";

const HEIGHT = 1000;

export function CostStrip({ thread, view, unit }: StripProps) {
  const columns = columnsOf(thread.rows, view);
  const peaksOf = (counts: (row: CallRow) => boolean) =>
    columns.map(({ rows }) => Math.max(0, ...rows.filter(counts).map((row) => row[unit] ?? 0)));
  const all = peaksOf(() => true);
  const most = Math.max(...all);
  if (most === 0) return null;
  const pathOf = (peaks: number[]) =>
    stepPath(
      columns,
      peaks.map((peak) => Math.ceil((peak / most) * HEIGHT)),
    );
  return (
    <>
      <p className={STRIP_TITLE}>{UNIT_TERMS[unit].label} per call</p>
      <div className="relative h-12 border-edge border-b">
        <span className={clsx(AXIS_LABEL, "top-0")}>{formatCost(most, unit)}</span>
        <svg
          aria-hidden="true"
          viewBox={viewBoxOf(view, HEIGHT)}
          preserveAspectRatio="none"
          className="size-full"
        >
          <path d={pathOf(all)} style={{ fill: ROLE_COLOURS[thread.role] }} />
          <path d={pathOf(peaksOf((row) => row.cacheLoss))} className="fill-bad" />
        </svg>
      </div>
    </>
  );
}
