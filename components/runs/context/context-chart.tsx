import { ZoomOut } from "lucide-react";
import { Legend } from "@/components/charts/legend";
import { legendEntryOf } from "@/components/charts/segments";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/lib/format/numbers";
import { callTicks, clip, lengthOf, placeOf } from "@/lib/runs/plot";
import type { RunProps } from "../run";
import { usePlace } from "../use-place";
import { CostStrip } from "./cost-strip";
import { IncrementStrip } from "./increment-strip";
import { MarkLegend, Marks } from "./marks";
import { Scrubber } from "./scrubber";
import { oneCall, STRIP_TITLE, type StripProps, type Thread } from "./view";
import { WindowStrip } from "./window-strip";
import { WorkerLanes } from "./worker-lanes";

const CALL_TICKS = 8;
const WIDEST_CALL_REM = 6;

function CallAxis({ view }: Pick<StripProps, "view">) {
  return (
    <div aria-hidden="true" className="relative mt-1 h-4 text-[0.6875rem] text-muted leading-4">
      <span className="absolute right-full mr-3">Call</span>
      {callTicks(view, CALL_TICKS).map((call) => (
        <span
          key={call}
          className="absolute flex justify-center"
          style={placeOf(oneCall(call), view)}
        >
          {formatCount(call)}
        </span>
      ))}
    </div>
  );
}

/** Drawn as plain SVG paths, since a charting library takes seconds over thousands of calls. */
export function ContextChart({ run, thread, unit }: RunProps & { thread: Thread }) {
  const { zoom, setZoom } = usePlace();
  const whole = { firstCall: 1, lastCall: thread.rows.length };
  const view = (zoom && clip(zoom, whole)) ?? whole;
  const strip = { thread, view, unit };
  const increments = run.increments.filter((increment) => increment.thread === thread.thread);
  const legend = thread.components.map((name) => legendEntryOf("component", name));
  return (
    <figure aria-label={`Context of ${thread.name}`} className="flex flex-col gap-1">
      <div className="flex items-start justify-between gap-4">
        <div className="flex min-w-0 flex-col gap-1">
          <Legend entries={legend} />
          <MarkLegend thread={thread} />
        </div>
        {zoom && (
          <Button small icon={ZoomOut} onClick={() => setZoom(null)}>
            Show all calls
          </Button>
        )}
      </div>
      <div
        className="pl-11"
        style={{ maxWidth: `max(24rem, ${lengthOf(view) * WIDEST_CALL_REM}rem)` }}
      >
        <IncrementStrip increments={increments} view={view} />
        <Scrubber {...strip}>
          <p className={STRIP_TITLE}>Tokens in context</p>
          <WindowStrip {...strip}>
            <Marks {...strip} increments={increments} />
          </WindowStrip>
          <CallAxis view={view} />
          <CostStrip {...strip} />
        </Scrubber>
        <WorkerLanes {...strip} />
      </div>
    </figure>
  );
}
