import { ReferenceLine } from "recharts";
import { MARKER } from "@/components/charts/axes";
import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { PALETTE } from "@/lib/format/colours";
import { countOf, formatTokens } from "@/lib/format/numbers";
import type { Ranking } from "@/lib/replay/ranking";
import { rolloverSentence } from "@/lib/replay/wording";
import type { LeverChoice } from "./use-levers";

export function RolloverCard({ ranking, choice }: { ranking: Ranking; choice: LeverChoice }) {
  const points = ranking.rollovers.filter(({ resets }) => resets > 0);
  if (points.length === 0) return null;
  return (
    <Card
      title="Best rollover size"
      basis="estimated"
      description={rolloverSentence(ranking)}
      explanation="A compaction also loses detail, which no replay can price. So the best size is the largest that comes within 3% of the greatest saving. Press a bar to replay that size."
    >
      <Chart
        label="The saving at each rollover size"
        points={points}
        x={{
          format: "text",
          title: "Window at which a thread compacts",
          value: ({ size }) => formatTokens(size),
        }}
        y={{ format: "percent", title: "Share saved" }}
        mark="bar"
        series={[
          { label: "Saving", colour: PALETTE.indigo, value: ({ savedShare }) => savedShare },
        ]}
        note={({ resets }) => countOf(resets, "further compaction")}
        onSelect={({ lever }) => choice.add(lever)}
      >
        {ranking.bestRollover && (
          <ReferenceLine x={formatTokens(ranking.bestRollover)} {...MARKER} />
        )}
      </Chart>
    </Card>
  );
}
