import { ReferenceArea, ReferenceLine } from "recharts";
import { Chart, type Series } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import { dailyRateOf } from "@/lib/flow/daily-rate";
import { WINDOW_DAYS } from "@/lib/flow/divergence";
import type { Flow } from "@/lib/flow/flow";
import { PALETTE } from "@/lib/format/colours";
import { formatRange } from "@/lib/format/dates";
import { formatDecimal } from "@/lib/format/numbers";
import { addDays } from "@/lib/time/zone";
import { SPANS, useView } from "./use-view";

type Day = Flow["diagram"][number];

const MOST_SPANS_NAMED = 3;

function bandsOver(floor: number): Series<Day>[] {
  return [
    { label: "Merged or closed", colour: PALETTE.grey, value: (day) => day.departed - floor },
    { label: "Approved", colour: PALETTE.teal, value: (day) => day.approved - day.departed },
    { label: "In review", colour: PALETTE.indigo, value: (day) => day.reviewed - day.approved },
    { label: "Waiting", colour: PALETTE.orange, value: (day) => day.started - day.reviewed },
    { label: "Draft", colour: PALETTE.sky, value: (day) => day.created - day.started },
  ];
}

function Slope({ days, height }: { days: Day[]; height(day: Day): number }) {
  const [from, to] = [days.at(-1 - WINDOW_DAYS), days.at(-1)];
  if (!from || !to) return null;
  return (
    <ReferenceLine
      segment={[
        { x: from.day, y: height(from) },
        { x: to.day, y: height(to) },
      ]}
      stroke="var(--color-ink)"
      strokeWidth={2}
      strokeDasharray="5 3"
    />
  );
}

function describe({ divergence, alarmSpans }: Flow): string {
  const perDay = (count: number) => formatDecimal(dailyRateOf(count));
  const slopes = `Dashed slopes: ${perDay(divergence.arrivals)} arrivals and ${perDay(divergence.departures)} departures a day.`;
  if (alarmSpans.length === 0) return `${slopes} No divergence in this span.`;
  const named = alarmSpans.slice(-MOST_SPANS_NAMED).map(({ from, to }) => formatRange(from, to));
  const earlier = alarmSpans.length - named.length;
  return `${slopes} Divergence, shaded red: ${named.join("; ")}${earlier > 0 ? `; and ${earlier} earlier` : ""}.`;
}

export function FlowDiagram({ flow }: { flow: Flow }) {
  const { span, setView } = useView();
  const { diagram, alarmSpans } = flow;
  const floor = diagram[0]?.departed ?? 0;
  return (
    <Card
      title="Cumulative flow"
      description={describe(flow)}
      explanation="Each change counts in the furthest stage that it has reached. The coloured band is the open work: when its top climbs faster than its bottom, review is falling behind. Automation and changes on hold are drawn, but do not count towards the rates or the alarm. Click a day to see the queue as it stood."
      actions={
        <Segmented
          label="Span"
          options={SPANS}
          value={span}
          onChange={(chosen) => setView({ span: chosen })}
        />
      }
    >
      <Chart
        label="Cumulative flow diagram"
        points={diagram}
        x={{ format: "day", value: (day) => day.day }}
        y={{ format: "count", title: "Changes" }}
        series={bandsOver(floor)}
        mark="area"
        stacked
        height={320}
        onSelect={({ day }) => setView({ asOf: day }, { history: "push" })}
        note={({ alarm, paused }) =>
          `Gate: ${paused ? "pause" : "go"}${alarm ? ". Diverging" : ""}`
        }
      >
        {alarmSpans.map(({ from, to }) => (
          <ReferenceArea
            key={from}
            x1={from === diagram[0]?.day ? from : addDays(from, -1)}
            x2={to}
            fill="var(--color-bad)"
            fillOpacity={0.14}
            zIndex={-50}
          />
        ))}
        <Slope days={diagram} height={(day) => day.started - floor} />
        <Slope days={diagram} height={(day) => day.departed - floor} />
      </Chart>
    </Card>
  );
}
