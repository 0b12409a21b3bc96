import { ReferenceDot, ReferenceLine } from "recharts";
import { MARKER, SMALL_TEXT } from "@/components/charts/axes";
import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { type Load, waitFactorOf } from "@/lib/flow/load";
import { PALETTE } from "@/lib/format/colours";
import { countOf, formatDecimal } from "@/lib/format/numbers";

/** The curve is cut here, at a load of 0.95. */
const TOP = 19;
const CURVE = Array.from({ length: 96 }, (_, percent) => ({
  rho: percent / 100,
  wait: waitFactorOf(percent / 100),
}));

function describe({ rho, capacity, waitFactor, whyUnknown }: Load): string {
  if (rho === null) return `Unknown. ${whyUnknown}`;
  const load = `Arrivals are ${formatDecimal(rho)} times the capacity of ${countOf(capacity ?? 0, "change")} in 14 days.`;
  return waitFactor === null
    ? `${load} At 1 or more, the queue does not settle.`
    : `${load} A simple queue would wait ${formatDecimal(waitFactor)} times as long as it reviews.`;
}

export function LoadCurve({ load }: { load: Load }) {
  const { rho, waitFactor } = load;
  return (
    <Card
      title="Load"
      basis={load.basis}
      description={describe(load)}
      explanation="ρ is arrivals over capacity. In a simple queue, waiting grows as ρ ÷ (1 − ρ), so the last tenth of capacity costs the most. Unless you set a capacity it is the best 14 days of the last 90, which understates it for a team that was never stretched."
    >
      {rho !== null && (
        <Chart
          label="Load on the queueing curve"
          points={[...CURVE, { rho: rho < 1.1 ? 1.2 : 2 * Math.ceil(rho / 1.9), wait: null }]}
          x={{ format: "decimal", title: "Load, ρ", value: (point) => point.rho }}
          y={{ format: "decimal", title: "Wait ÷ review time", domain: [0, TOP + 1] }}
          series={[
            { label: "Wait ÷ review time", colour: PALETTE.indigo, value: (point) => point.wait },
          ]}
          mark="line"
          height={200}
        >
          <ReferenceLine x={1} {...MARKER} />
          <ReferenceDot
            x={rho}
            y={Math.min(TOP, waitFactor ?? TOP)}
            r={6}
            fill={waitFactor === null ? PALETTE.red : PALETTE.indigo}
            stroke="var(--color-surface)"
            label={{
              value: `ρ = ${formatDecimal(rho)}`,
              position: rho < 0.7 ? "top" : "left",
              ...SMALL_TEXT,
            }}
          />
        </Chart>
      )}
    </Card>
  );
}
