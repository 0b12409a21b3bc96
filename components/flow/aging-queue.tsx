import { useRouter } from "next/navigation";
import { ReferenceLine } from "recharts";
import { changeHref } from "@/components/changes/href";
import { Chart } from "@/components/charts/chart";
import { Legend } from "@/components/charts/legend";
import { Card } from "@/components/ui/card";
import { changeKey, changeLabel } from "@/lib/changes/change";
import type { Flow } from "@/lib/flow/flow";
import { PALETTE } from "@/lib/format/colours";
import { countOf, formatDuration } from "@/lib/format/numbers";
import { DAY, HOUR } from "@/lib/time/zone";

const MOST_BARS = 80;

function markersOf({ limits, usualWaits }: Flow) {
  return [
    { name: "Limit", wait: limits.maxQueueAge, colour: "var(--color-ink)" },
    { name: "Median", wait: usualWaits.p50, colour: PALETTE.teal },
    { name: "85th percentile", wait: usualWaits.p85, colour: PALETTE.yellow },
    { name: "95th percentile", wait: usualWaits.p95, colour: PALETTE.plum },
  ].flatMap(({ name, wait, colour }) =>
    wait === null ? [] : { label: `${name}: ${formatDuration(wait)}`, wait, colour, dashed: true },
  );
}

export function AgingQueue({ flow }: { flow: Flow }) {
  const router = useRouter();
  const waiting = flow.queue
    .flatMap((place) => (place.age === null ? [] : { ...place, age: place.age }))
    .sort((one, other) => other.age - one.age);
  const [unit, title] = (waiting[0]?.age ?? 0) > 4 * DAY ? [DAY, "Days"] : [HOUR, "Hours"];
  const markers = markersOf(flow);
  const { changes } = flow.usualWaits;
  const percentiles =
    changes > 0
      ? `Percentiles are of the wait for a first review, over ${countOf(changes, "change")} finished in 90 days.`
      : "Percentiles are unknown: no reviewed change finished in 90 days.";
  return (
    <Card
      id="aging-queue"
      title="Aging queue"
      description={
        waiting.length > 0 &&
        `${waiting.length > MOST_BARS ? `The oldest ${MOST_BARS}. ` : ""}${percentiles}`
      }
      explanation="The time since each change last came to its reviewers: its review start, or the last push after a review. Weekends count only if the settings say so."
    >
      {waiting.length === 0 ? (
        <p className="text-muted">No change is waiting on its reviewers.</p>
      ) : (
        <Chart
          label="Queue age of each change"
          points={waiting.slice(0, MOST_BARS)}
          x={{ format: "text", value: (place) => changeLabel(place.number) }}
          y={{ format: "decimal", title }}
          series={[
            {
              label: "Overdue",
              colour: PALETTE.red,
              value: (place) => (place.overdue ? place.age / unit : 0),
            },
            {
              label: "Not overdue",
              colour: PALETTE.slate,
              value: (place) => (place.overdue ? 0 : place.age / unit),
            },
          ]}
          mark="bar"
          stacked
          height={200}
          note={(place) => place.title}
          onSelect={(place) => router.push(changeHref(changeKey(place)))}
        >
          {markers.map(({ label, wait, colour }, index) => (
            <ReferenceLine
              key={label}
              y={wait / unit}
              stroke={colour}
              strokeWidth={1.5}
              strokeDasharray="5 4"
              ifOverflow={index === 0 ? "extendDomain" : "discard"}
            />
          ))}
        </Chart>
      )}
      {waiting.length > 0 && <Legend entries={markers} />}
    </Card>
  );
}
