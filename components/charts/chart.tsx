import type { ReactNode } from "react";
import { CartesianGrid, ComposedChart, Tooltip, XAxis, YAxis, type YAxisProps } from "recharts";
import { type Axis, GRID, isNumeric, MARGIN, readingOf, xAxisProps, yAxisProps } from "./axes";
import { ChartFrame } from "./chart-frame";
import { type Mark, type Series, SeriesMark } from "./series";
import { TOOLTIP, TooltipCard } from "./tooltip-card";

export type { Series };

interface ChartProps<Point> {
  label: string;
  points: readonly Point[];
  x: Axis & { value(point: Point): string | number };
  y: Axis & Pick<YAxisProps, "domain">;
  /** Stacks are drawn from the first series up. */
  series: readonly Series<Point>[];
  mark: Mark;
  stacked?: boolean;
  height?: number;
  onSelect?(point: Point): void;
  /** A further line for a point's tooltip. */
  note?(point: Point): ReactNode;
  /** Recharts' `ReferenceLine`, `ReferenceArea` and `ReferenceDot`. */
  children?: ReactNode;
}

function PointTooltip<Point>({
  point,
  x,
  y,
  series,
  stacked,
  note,
}: ChartProps<Point> & { point: Point }) {
  const readings = series
    .map((each) => ({ ...each, amount: each.value(point) }))
    .filter(
      ({ amount, connectGaps }) => !(stacked && amount === 0) && !(connectGaps && amount === null),
    );
  const rows = readings.map(({ label, colour, amount }) => ({
    label,
    colour,
    value: readingOf(amount, y),
  }));
  const place = readingOf(x.value(point), x);
  return (
    <TooltipCard
      title={x.title ? `${x.title}: ${place}` : place}
      rows={stacked ? rows.toReversed() : rows}
    >
      {note?.(point)}
    </TooltipCard>
  );
}

/** Bars, lines or areas along one axis. The arrow keys walk its points. */
export function Chart<Point>(props: ChartProps<Point>) {
  const { label, points, x, y, series, mark, stacked = false, height, onSelect, children } = props;
  // Recharts reads a dot in a key as a path, so series are keyed by position and not by name.
  const rows = points.map((point) => ({
    x: x.value(point),
    ...Object.fromEntries(series.map((each, index) => [`y${index}`, each.value(point)])),
  }));
  const pointAt = (index: unknown) => points[Number(index ?? Number.NaN)];
  return (
    <ChartFrame label={label} unit={y.title} legend={series} height={height}>
      <ComposedChart
        aria-label={label}
        data={rows}
        margin={MARGIN}
        barCategoryGap="12%"
        stackOffset="sign"
        style={{ cursor: onSelect ? "pointer" : "default" }}
        onClick={({ activeIndex }) => {
          const point = pointAt(activeIndex);
          if (point !== undefined) onSelect?.(point);
        }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxisProps(x)}
          dataKey="x"
          domain={isNumeric(x) ? ["dataMin", "dataMax"] : undefined}
        />
        <YAxis {...yAxisProps(y)} />
        <Tooltip
          {...TOOLTIP}
          content={({ activeIndex }) => {
            const point = pointAt(activeIndex);
            return point === undefined ? null : <PointTooltip {...props} point={point} />;
          }}
        />
        {series.map((each, index) => (
          <SeriesMark
            key={each.label}
            series={each}
            dataKey={`y${index}`}
            mark={each.mark ?? mark}
            stacked={stacked}
            points={points.length}
          />
        ))}
        {children}
      </ComposedChart>
    </ChartFrame>
  );
}
