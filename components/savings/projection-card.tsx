import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { Stat } from "@/components/ui/stat";
import { formatPercent, formatTokens } from "@/lib/format/numbers";
import {
  formatTurnUsd,
  PROJECTION_NOTE,
  projectionLead,
  projectionNotes,
} from "@/lib/replay/wording";
import { type Projection, type ProjectionProps, useProjection } from "./use-projection";
import { WindowChart } from "./window-chart";

function Figures({ projection }: { projection: Projection }) {
  const { typicalTurn: turn, savedShare } = projection;
  const isPriced = projection.actualUsd > 0;
  const unit = isPriced ? "Usd" : "InputEquivalents";
  const format = isPriced ? "usd" : "tokens";
  const saved = projection[`saved${unit}`];
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-3 *:grow">
      <Stat
        label="Actual"
        value={projection[`actual${unit}`]}
        format={format}
        note={!isPriced && "input-equivalents"}
      />
      <Stat label="Projected" value={projection[`projected${unit}`]} format={format} />
      <Stat
        label={saved < 0 ? "Loss" : "Saving"}
        value={Math.abs(saved)}
        format={format}
        tone={saved === 0 ? undefined : (["good", "bad"] as const)[Number(saved < 0)]}
        note={`${formatPercent(Math.abs(savedShare ?? 0))} of the actual`}
      />
      {turn && (
        <Stat
          label="Typical turn"
          value={turn.after.context}
          format="tokens"
          explanation="The median call's window in tokens, in the threads that the levers change."
          note={`It was ${formatTokens(turn.before.context)} tokens`}
        />
      )}
      {turn && isPriced && (
        <Stat
          label="Cost of a turn"
          value={formatTurnUsd(turn.after.usd)}
          note={`It was ${formatTurnUsd(turn.before.usd)}`}
        />
      )}
    </div>
  );
}

export function ProjectionCard(props: ProjectionProps) {
  const query = useProjection(props);
  return (
    <Card
      title="Projection"
      basis="estimated"
      description={query.data && projectionLead(query.data, query.data.levers)}
      explanation="The recorded calls, walked again with the changed window and priced again. The chart shows the thread that changes most."
    >
      <Loaded query={query}>
        {(projection) => (
          <>
            <Figures projection={projection} />
            {projection.window && <WindowChart drawing={projection.window} />}
            <p className="text-muted text-xs">
              {[...projectionNotes(projection), PROJECTION_NOTE].join(" ")}
            </p>
          </>
        )}
      </Loaded>
    </Card>
  );
}
