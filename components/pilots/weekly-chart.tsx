import { parseAsStringLiteral, useQueryState } from "nuqs";
import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/fields";
import { PALETTE } from "@/lib/format/colours";
import { countOf } from "@/lib/format/numbers";
import { FIGURE_NAMES, FIGURE_TERMS } from "@/lib/pilot/labels";
import { HOUR } from "@/lib/time/zone";
import type { PilotStatus } from "./verdict";

const OPTIONS = FIGURE_NAMES.map((value) => ({ value, label: FIGURE_TERMS[value].label }));

export function WeeklyChart({ status: { weeks, baseline } }: { status: PilotStatus }) {
  const [name, setName] = useQueryState(
    "figure",
    parseAsStringLiteral(FIGURE_NAMES).withDefault("cycleTime"),
  );
  const { label, explanation, format, basis } = FIGURE_TERMS[name];
  const inHours = format === "duration";
  const scaled = (value: number | null) => (value !== null && inHours ? value / HOUR : value);
  const barsOf = (period: string) => (week: (typeof weeks)[number]) =>
    week.period === period ? scaled(week.figures[name]) : 0;
  return (
    <Card
      title={label}
      basis={basis}
      description={explanation}
      actions={
        <Select label="Figure" hideLabel options={OPTIONS} value={name} onChange={setName} />
      }
    >
      <Chart
        label={`${label}, week by week`}
        points={weeks}
        x={{ format: "week", value: (week) => week.from }}
        y={inHours ? { format: "decimal", title: "Hours" } : { format, title: label }}
        series={[
          { label: "Baseline weeks", colour: PALETTE.grey, value: barsOf("baseline") },
          { label: "Trial weeks", colour: PALETTE.indigo, value: barsOf("trial") },
          {
            label: "Whole baseline",
            colour: PALETTE.slate,
            mark: "line",
            dashed: true,
            value: () => scaled(baseline.figures[name]),
          },
        ]}
        mark="bar"
        stacked
        note={({ changes, open }) => `${countOf(changes, "change")}, ${open} still open`}
      />
    </Card>
  );
}
