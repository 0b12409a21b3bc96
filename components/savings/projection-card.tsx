import type { UseQueryResult } from "@tanstack/react-query";
import Link from "next/link";
import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { Stat, Stats } from "@/components/ui/stat";
import { PALETTE } from "@/lib/format/colours";
import { formatPercent, formatTokens } from "@/lib/format/numbers";
import {
  formatTurnUsd,
  PROJECTION_NOTE,
  projectionLead,
  projectionNotes,
} from "@/lib/replay/wording";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";

type Projection = ReportResult<"whatif">;

function Figures({ projection }: { projection: Projection }) {
  const { typicalTurn: turn, savedShare } = projection;
  const isPriced = projection.actualUsd > 0;
  const unit = isPriced ? "Usd" : "InputEquivalents";
  const format = isPriced ? "usd" : "tokens";
  const saved = projection[`saved${unit}`];
  return (
    <Stats bare>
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
          value={`${formatTokens(turn.before.context)} → ${formatTokens(turn.after.context)}`}
          explanation="The median call's window in tokens, and the median call's cost, before and after, in the threads that the levers change."
          note={
            isPriced &&
            `${formatTurnUsd(turn.before.usd)} → ${formatTurnUsd(turn.after.usd)} a call`
          }
        />
      )}
    </Stats>
  );
}

function Window({ window }: { window: NonNullable<Projection["window"]> }) {
  return (
    <>
      <Chart
        label="The projected window over the actual one"
        points={window.points}
        x={{ format: "count", title: "Call", value: ({ call }) => call }}
        y={{ format: "tokens", title: "Tokens in the window" }}
        mark="area"
        series={[
          { label: "Actual", colour: PALETTE.slate, value: ({ actual }) => actual },
          { label: "Projected", colour: PALETTE.indigo, value: ({ projected }) => projected },
        ]}
      />
      <p className="text-muted text-xs">
        Drawn: the {window.role} thread of{" "}
        <Link className="link" href={runHref(window.run, { thread: window.thread })}>
          {window.name}
        </Link>
        .
      </p>
    </>
  );
}

export function ProjectionCard({ query }: { query: UseQueryResult<Projection> }) {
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
            {projection.window && <Window window={projection.window} />}
            <p className="-mt-2 text-muted text-xs">
              {[...projectionNotes(projection), PROJECTION_NOTE].join(" ")}
            </p>
          </>
        )}
      </Loaded>
    </Card>
  );
}
