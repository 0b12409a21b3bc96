import { useRouter } from "next/navigation";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { CartesianGrid, Scatter, ScatterChart, Tooltip, XAxis, YAxis } from "recharts";
import { GRID, MARGIN, xAxisProps, yAxisProps } from "@/components/charts/axes";
import { ChartFrame } from "@/components/charts/chart-frame";
import { TOOLTIP, TooltipCard } from "@/components/charts/tooltip-card";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import type { CurvePoint } from "@/lib/compare/activity";
import type { Arm } from "@/lib/compare/comparison";
import { seriesColour } from "@/lib/format/colours";
import { formatCell, formatDuration } from "@/lib/format/numbers";
import { runHref } from "@/lib/runs/address";
import { MINUTE } from "@/lib/time/zone";

const MEASURES = {
  usd: { label: "Dollars", format: "usd" },
  inputEquivalents: { label: "Input-equivalents", format: "tokens" },
  nonCachedTokens: { label: "Non-cached tokens", format: "tokens" },
} as const;
type Measure = keyof typeof MEASURES;
const NAMES = Object.keys(MEASURES) as Measure[];

type Point = CurvePoint & { arm: string; name: string };

function PointTooltip({ point, measure }: { point: Point | undefined; measure: Measure }) {
  if (!point) return null;
  const rows = [
    { label: "Active time", value: formatDuration(point.activeMs) },
    { label: MEASURES[measure].label, value: formatCell(point[measure], MEASURES[measure]) },
  ];
  return (
    <TooltipCard title={`${point.arm}: ${point.name}`} rows={rows}>
      {point.compacted && "It compacted here."}
    </TooltipCard>
  );
}

function Mark({
  cx,
  cy,
  payload,
  colour,
}: {
  cx?: number;
  cy?: number;
  payload?: Point;
  colour: string;
}) {
  // The other points are unseen, and are there for the pointer.
  if (!payload?.compacted)
    return <circle cx={cx} cy={cy} r={4} fill="transparent" className="cursor-pointer" />;
  return (
    <circle
      data-compaction
      cx={cx}
      cy={cy}
      r={3.5}
      stroke={colour}
      strokeWidth={1.5}
      className="cursor-pointer fill-surface"
    />
  );
}

export function Curves({ arms }: { arms: Arm[] }) {
  const router = useRouter();
  const [chosen, setChosen] = useQueryState("curve", parseAsStringLiteral(NAMES));
  const offered = NAMES.filter((name) => name !== "usd" || arms.every(({ usd }) => usd !== null));
  const measure = offered.find((name) => name === chosen) ?? offered[0] ?? "inputEquivalents";
  const legend = arms.map(({ name, runs }, rank) => ({
    label: `${name} (${runs})`,
    colour: seriesColour(rank),
  }));
  const isCut = arms.some(({ curves, runs }) => curves.length < runs);
  const label = "Each run's running total over its active time";
  const options = offered.map((value) => ({ value, label: MEASURES[value].label }));
  return (
    <Card
      title="Over active time"
      description={`One line a run${isCut ? ", for the latest runs of each arm" : ""}. A ring marks a compaction of the main thread.`}
      explanation="A pause of over five minutes is left out, unless a tool was running. Press a line to open its run."
      actions={<Segmented label="Measure" options={options} value={measure} onChange={setChosen} />}
    >
      <ChartFrame
        label={label}
        unit={`${MEASURES[measure].label} so far`}
        legend={legend}
        height={300}
      >
        <ScatterChart aria-label={label} margin={MARGIN}>
          <CartesianGrid {...GRID} />
          <XAxis
            {...xAxisProps({ format: "decimal", title: "Active minutes" })}
            dataKey="minutes"
          />
          <YAxis {...yAxisProps(MEASURES[measure])} dataKey={measure} />
          <Tooltip
            {...TOOLTIP}
            content={({ payload }) => (
              <PointTooltip point={payload[0]?.payload} measure={measure} />
            )}
          />
          {arms.flatMap(({ name, curves }, rank) =>
            curves.map(({ run, task, points, ...curve }) => (
              <Scatter
                key={`${name} ${run} ${task}`}
                data={points.map((point) => ({
                  ...point,
                  minutes: point.activeMs / MINUTE,
                  arm: name,
                  name: curve.name,
                }))}
                line={{ stroke: seriesColour(rank), strokeWidth: 1.5, strokeOpacity: 0.8 }}
                shape={<Mark colour={seriesColour(rank)} />}
                isAnimationActive={false}
                onClick={() => router.push(runHref(run))}
              />
            )),
          )}
        </ScatterChart>
      </ChartFrame>
    </Card>
  );
}
