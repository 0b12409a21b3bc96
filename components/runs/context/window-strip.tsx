import clsx from "clsx";
import type { ReactNode } from "react";
import { COMPONENT_COLOURS } from "@/lib/format/colours";
import { formatTokens } from "@/lib/format/numbers";
import { columnsOf, roundTicks, stackOf, stepPath } from "@/lib/runs/plot";
import { AXIS_LABEL, type StripProps, viewBoxOf } from "./view";

const TOKEN_TICKS = 6;

export function WindowStrip({ thread, view, children }: StripProps & { children: ReactNode }) {
  const { components, rows } = thread;
  if (components.length === 0) {
    return <p className="text-muted">The log does not give the size of these calls’ context.</p>;
  }
  const columns = columnsOf(rows, view);
  const edges = stackOf(columns, components.length);
  const ticks = roundTicks(Math.max(0, ...(edges.at(-1) ?? [])), TOKEN_TICKS);
  const top = ticks.at(-1) ?? 1;
  // Each layer reaches down to the axis and the next covers it, which leaves no seams between them.
  const layers = components
    .map((name, index) => ({ name, path: stepPath(columns, edges[index] ?? []) }))
    .reverse();
  return (
    <div className="relative h-56 sm:h-72">
      {ticks.map((tick) => (
        <div
          key={tick}
          className="absolute inset-x-0 border-t"
          style={{ bottom: `${(tick / top) * 100}%` }}
        >
          <span className={clsx(AXIS_LABEL, "-translate-y-1/2")}>{formatTokens(tick)}</span>
        </div>
      ))}
      <svg
        aria-hidden="true"
        viewBox={viewBoxOf(view, top)}
        preserveAspectRatio="none"
        className="relative size-full"
      >
        {layers.map(({ name, path }) => (
          <path
            key={name}
            data-component={name}
            d={path}
            style={{ fill: COMPONENT_COLOURS[name] }}
          />
        ))}
      </svg>
      {children}
    </div>
  );
}
