import { parseAsStringLiteral, useQueryState } from "nuqs";
import { Chart, type Series } from "@/components/charts/chart";
import { reportUrl, useReport } from "@/components/data/use-report";
import { useFilters } from "@/components/filters/use-filters";
import { useRange } from "@/components/filters/use-range";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CsvLink } from "@/components/ui/csv-link";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { colourOf, PALETTE, seriesColour } from "@/lib/format/colours";
import { formatRange } from "@/lib/format/dates";
import { labelOf } from "@/lib/format/labels";
import { amountIn, UNIT_TERMS, type Unit } from "@/lib/format/units";
import type { ReportResult } from "@/lib/reports";
import type { TimelineSplit } from "@/lib/reports/spend/timeline";
import { Amount, formatAmount } from "./amount";

type Timeline = ReportResult<"spend/timeline">;
type Point = Timeline["points"][number];

const SPLITS: TimelineSplit[] = [
  "part",
  "role",
  "component",
  "model",
  "project",
  "person",
  "source",
];

function seriesOf({ by, series }: Timeline, unit: Unit): Series<Point>[] {
  return series.map((key, index) => ({
    label: key === null ? "All others" : labelOf(by, key),
    colour: key === null ? PALETTE.grey : (colourOf(by, key) ?? seriesColour(index)),
    value: ({ amounts }) => (amounts[index] ? amountIn(unit, amounts[index]) : 0),
  }));
}

/** Asked by the page itself, so that it loads beside the page's other reports. */
export function useTimeline(usual: TimelineSplit) {
  const [by, setBy] = useQueryState("by", parseAsStringLiteral(SPLITS).withDefault(usual));
  const input = { ...useFilters().input, by };
  return { input, setBy, query: useReport("spend/timeline", input) };
}

function FutureNotice({ total, unit, ...days }: NonNullable<Timeline["future"]> & { unit: Unit }) {
  const { setRange } = useRange();
  const show = (
    <Button small onClick={() => setRange(days)}>
      Show those days
    </Button>
  );
  return (
    <Notice action={show}>
      In the totals, but not drawn:{" "}
      <Amount unit={total[unit] > 0 ? unit : "inputEquivalents"} of={total} />, dated after today (
      {formatRange(days.since, days.until)}). A machine’s clock may be wrong.
    </Notice>
  );
}

interface TimelineCardProps {
  timeline: ReturnType<typeof useTimeline>;
  unit: Unit;
}

export function TimelineCard({ timeline: { input, setBy, query }, unit }: TimelineCardProps) {
  const { setRange } = useRange();
  const { label, format } = UNIT_TERMS[unit];
  const options = SPLITS.map((value) => ({ value, label: `By ${value}` }));
  const actions = (
    <>
      <Select label="Split" hideLabel options={options} value={input.by} onChange={setBy} />
      <CsvLink name="Spend over time" href={reportUrl("spend/timeline", input, "csv")} />
    </>
  );
  return (
    <Card title="Spend over time" actions={actions}>
      <Loaded query={query}>
        {(timeline) => (
          <Chart<Point>
            label={`${label} per ${timeline.period}, by ${timeline.by}`}
            points={timeline.points}
            x={{ format: timeline.period, value: (point) => point.key }}
            y={{ format, title: `${label} per ${timeline.period}` }}
            series={seriesOf(timeline, unit)}
            mark="bar"
            stacked
            height={220}
            note={(point) => `${formatAmount(unit, point.total)} in all`}
            onSelect={setRange}
          />
        )}
      </Loaded>
      {query.data?.future && <FutureNotice {...query.data.future} unit={unit} />}
    </Card>
  );
}
