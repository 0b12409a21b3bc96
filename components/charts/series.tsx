import { Area, Bar, Line } from "recharts";
import type { LegendEntry } from "./legend";

export type Mark = "bar" | "line" | "area";

export interface Series<Point> extends LegendEntry {
  /** Null leaves a gap. */
  value(point: Point): number | null;
  /** Where it differs from the chart's, such as a line over bars. */
  mark?: Mark;
  /** Holds each value until the next. */
  step?: boolean;
  /** Draws a line across points at which it has no value. */
  connectGaps?: boolean;
}

const MOST_POINTS_WITH_DOTS = 40;

interface SeriesMarkProps<Point> {
  series: Series<Point>;
  dataKey: string;
  mark: Mark;
  stacked: boolean;
  points: number;
}

export function SeriesMark<Point>({
  series,
  dataKey,
  mark,
  stacked,
  points,
}: SeriesMarkProps<Point>) {
  const { label, colour, dashed, step, connectGaps } = series;
  const shared = { dataKey, name: label, isAnimationActive: false };
  const stackId = stacked ? mark : undefined;
  const type = step ? "stepAfter" : "linear";
  if (mark === "bar") return <Bar {...shared} stackId={stackId} fill={colour} maxBarSize={44} />;
  if (mark === "area") {
    return (
      <Area
        {...shared}
        type={type}
        stackId={stackId}
        connectNulls={connectGaps}
        fill={colour}
        fillOpacity={stacked ? 1 : 0.2}
        stroke={stacked ? "none" : colour}
        activeDot={false}
      />
    );
  }
  const hasDots = points <= MOST_POINTS_WITH_DOTS && !dashed;
  return (
    <Line
      {...shared}
      type={type}
      connectNulls={connectGaps}
      stroke={colour}
      strokeWidth={2}
      strokeDasharray={dashed ? "5 4" : undefined}
      dot={hasDots && { r: 2.5, fill: colour, strokeWidth: 0 }}
      activeDot={{ r: 4, stroke: "var(--color-surface)" }}
    />
  );
}
