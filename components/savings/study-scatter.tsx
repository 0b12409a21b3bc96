import { useRouter } from "next/navigation";
import { CartesianGrid, Scatter, ScatterChart, Tooltip, XAxis, YAxis } from "recharts";
import { GRID, MARGIN, xAxisProps, yAxisProps } from "@/components/charts/axes";
import { ChartFrame } from "@/components/charts/chart-frame";
import { TOOLTIP, TooltipCard } from "@/components/charts/tooltip-card";
import { formatCount, formatTokens } from "@/lib/format/numbers";
import { runHref } from "@/lib/runs/address";
import { COMPACTION_SERIES } from "@/lib/study/measures";
import type { ControllerPoint } from "@/lib/study/study";

function PointTooltip({ point }: { point: ControllerPoint | undefined }) {
  if (!point) return null;
  const rows = [
    { label: "Calls", value: formatCount(point.calls) },
    { label: "Peak context", value: formatTokens(point.peakContext) },
    { label: "Compactions", value: formatCount(point.compactions) },
  ];
  return <TooltipCard title={point.name} rows={rows} />;
}

export function StudyScatter({ points }: { points: ControllerPoint[] }) {
  const router = useRouter();
  const label = "Each controller's peak context against its calls";
  return (
    <ChartFrame label={label} unit="Peak context, in tokens" legend={COMPACTION_SERIES}>
      <ScatterChart aria-label={label} margin={MARGIN}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxisProps({ format: "count", title: "The controller's calls" })}
          dataKey="calls"
        />
        <YAxis {...yAxisProps({ format: "tokens" })} dataKey="peakContext" />
        <Tooltip
          {...TOOLTIP}
          content={({ payload }) => <PointTooltip point={payload[0]?.payload} />}
        />
        {COMPACTION_SERIES.map(({ label, colour, holds }) => (
          <Scatter
            key={label}
            data={points.filter(holds)}
            isAnimationActive={false}
            shape={({ cx, cy }) => (
              <circle
                cx={cx}
                cy={cy}
                r={4}
                fill={colour}
                fillOpacity={0.75}
                className="cursor-pointer"
              />
            )}
            onClick={({ payload }) => router.push(runHref(payload.run))}
          />
        ))}
      </ScatterChart>
    </ChartFrame>
  );
}
