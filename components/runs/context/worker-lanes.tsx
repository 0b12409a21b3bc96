import clsx from "clsx";
import { ROLE_COLOURS } from "@/lib/format/colours";
import { ROLE_TERMS } from "@/lib/format/labels";
import { countOf, formatCount } from "@/lib/format/numbers";
import type { CostUnit } from "@/lib/runs/cost-units";
import { lanesOf } from "@/lib/runs/lanes";
import { placeOf } from "@/lib/runs/plot";
import type { WorkerSpan } from "@/lib/runs/workers";
import { formatCost } from "../cost-unit";
import { usePlace } from "../use-place";
import { STRIP_TITLE, type StripProps } from "./view";

const COSTLIEST_WORKER_PIXELS = 28;
const TALLEST_LANE_PIXELS = 72;

function describe({ name, cost }: WorkerSpan, unit: CostUnit): string {
  if (!cost) return `${name}: its log is missing`;
  return `${name}: ${formatCost(cost[unit], unit)}, ${countOf(cost.calls, "call")}`;
}

/** For the pointer. The list of threads opens a worker by keyboard. */
export function WorkerLanes({ thread, view, unit }: StripProps) {
  const { open } = usePlace();
  const lanes = lanesOf(thread.workers, view, unit);
  const tallest = Math.max(1, ...lanes.map(({ height }) => height));
  const scale = Math.min(COSTLIEST_WORKER_PIXELS, TALLEST_LANE_PIXELS / tallest);
  return lanes.map(({ role, blocks, names, height, missing, amount }) => (
    <div key={role} data-lane={role}>
      <p className={STRIP_TITLE}>
        <span className="font-medium text-ink">{ROLE_TERMS[role].label}</span> ·{" "}
        {countOf(blocks.length, "worker")}
        {missing < blocks.length && ` · ${formatCost(amount, unit)}`}
        {missing > 0 && ` · ${formatCount(missing)} with no log`}
      </p>
      <div
        aria-hidden="true"
        className="relative box-content min-h-3.5 border-edge border-b"
        style={{ height: height * scale }}
      >
        {names.map(({ name, room }) => (
          <span
            key={room.firstCall}
            className="@container absolute bottom-0"
            style={placeOf(room, view)}
          >
            <span className="@min-[4rem]:block hidden truncate px-1.5 text-[0.6875rem] text-muted leading-3.5">
              {name}
            </span>
          </span>
        ))}
        {[...blocks.entries()].map(([position, { worker, range, ...block }]) => (
          <button
            key={position}
            type="button"
            tabIndex={-1}
            title={describe(worker, unit)}
            disabled={worker.thread === null}
            onClick={() => open(worker.thread)}
            className={clsx(
              "absolute min-h-0.5 min-w-1",
              worker.cost
                ? "bg-current shadow-[inset_-1px_1px_var(--color-surface)] hover:opacity-70"
                : "min-w-1.5 border border-current",
            )}
            style={{
              ...placeOf(range, view),
              color: ROLE_COLOURS[role],
              bottom: block.bottom * scale,
              height: block.height * scale,
            }}
          />
        ))}
      </div>
    </div>
  ));
}
