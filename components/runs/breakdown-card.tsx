import { BreakdownBar } from "@/components/charts/breakdown-bar";
import { segmentOf } from "@/components/charts/segments";
import { Card } from "@/components/ui/card";
import { UNIT_TERMS } from "@/lib/format/units";
import type { RunProps } from "./run";

export function BreakdownCard({ run, unit }: RunProps) {
  if (!run.total[unit]) return null;
  const { format } = UNIT_TERMS[unit];
  return (
    <>
      {run.parts.length > 1 && (
        <Card
          title="By part"
          explanation="The whole run by role, with the controller split into its briefs, its tool arguments and the rest."
        >
          <BreakdownBar
            label="Parts"
            format={format}
            segments={run.parts.map((part) => segmentOf("part", part.key, part[unit]))}
          />
        </Card>
      )}
      {run.components.length > 1 && (
        <Card
          title="By component"
          basis="estimated"
          explanation="The whole run by what was written and carried. The total is measured; its split follows the growth of the context from call to call."
        >
          <BreakdownBar
            label="Components"
            format={format}
            segments={run.components
              .map((sum) => segmentOf("component", sum.key, sum[unit]))
              .sort((a, b) => b.value - a.value)}
          />
        </Card>
      )}
    </>
  );
}
