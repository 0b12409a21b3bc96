import type { ReactElement } from "react";
import { ResponsiveContainer } from "recharts";
import { Legend, type LegendEntry } from "./legend";

interface ChartFrameProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** The unit of the vertical axis. */
  unit?: string;
  legend?: readonly LegendEntry[];
  height?: number;
  children: ReactElement;
}

/** Sizes any Recharts chart, with its unit above and its legend below. */
export function ChartFrame({ label, unit, legend = [], height = 240, children }: ChartFrameProps) {
  return (
    <figure aria-label={label} className="flex min-w-0 flex-col gap-1.5">
      {unit && <p className="text-[0.6875rem] text-muted leading-4">{unit}</p>}
      {/* Paper is narrower than the screen that the drawing was measured on. */}
      <div className="overflow-x-clip print:[&_*:has(.recharts-surface)]:size-full! print:[&_.recharts-surface]:size-full">
        <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
      </div>
      {legend.length > 1 && <Legend entries={legend} />}
    </figure>
  );
}
