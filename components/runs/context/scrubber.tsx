import clsx from "clsx";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { formatTokens } from "@/lib/format/numbers";
import type { CallRange } from "@/lib/runs/address";
import { eventsOf } from "@/lib/runs/events";
import { clip, lengthOf, placeOf } from "@/lib/runs/plot";
import { usePlace } from "../use-place";
import { CallTooltip } from "./call-tooltip";
import { oneCall, type StripProps } from "./view";

function between(first: number, second: number): CallRange {
  return { firstCall: Math.min(first, second), lastCall: Math.max(first, second) };
}

function movesIn(view: CallRange): Record<string, number> {
  const whole = lengthOf(view);
  const page = Math.ceil(whole / 10);
  return { ArrowLeft: -1, ArrowRight: 1, PageUp: -page, PageDown: page, Home: -whole, End: whole };
}

/** Points at one call and selects several, by pointer or keyboard, without redrawing `children`. */
export function Scrubber({ children, ...strip }: StripProps & { children: ReactNode }) {
  const { thread, view } = strip;
  const { calls: selected, select } = usePlace();
  const [pointed, setPointed] = useState<number | null>(null);
  const [anchor, setAnchor] = useState<number | null>(null);
  const inView = (call: number) => Math.min(view.lastCall, Math.max(view.firstCall, call));
  const call = inView(pointed ?? selected[0]?.firstCall ?? 1);
  const row = thread.rows[call - 1];

  function callAt({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return inView(view.firstCall + Math.floor(((clientX - left) / width) * lengthOf(view)));
  }

  function leave() {
    setPointed(null);
    setAnchor(null);
  }

  function finish(last: number) {
    select([between(anchor ?? last, last)]);
    setAnchor(null);
  }

  function press(event: KeyboardEvent) {
    const move = movesIn(view)[event.key];
    if (move !== undefined) {
      setAnchor(event.shiftKey ? (anchor ?? call) : null);
      setPointed(inView(call + move));
    } else if (event.key === "Enter" || event.key === " ") finish(call);
    else if (event.key === "Escape") select([]);
    else return;
    event.preventDefault();
  }

  const ranges = anchor === null ? selected : [between(anchor, call)];
  const isOnLeft = call - view.firstCall < lengthOf(view) / 2;
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Call"
      aria-valuemin={view.firstCall}
      aria-valuemax={view.lastCall}
      aria-valuenow={call}
      aria-valuetext={
        row && [`Call ${call}`, `${formatTokens(row.context)} tokens`, ...eventsOf(row)].join(", ")
      }
      className="relative cursor-crosshair touch-pan-y select-none"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setAnchor(callAt(event));
        setPointed(callAt(event));
      }}
      onPointerMove={(event) => setPointed(callAt(event))}
      onPointerUp={(event) => anchor !== null && finish(callAt(event))}
      onPointerLeave={leave}
      onBlur={leave}
      onKeyDown={press}
    >
      {children}
      <div className="pointer-events-none absolute inset-x-0 top-4.5 bottom-0">
        {[...ranges.flatMap((range) => clip(range, view) ?? []).entries()].map(
          ([position, range]) => (
            <span
              key={position}
              data-testid="selected-calls"
              className="absolute inset-y-0 min-w-0.5 border-ink/70 border-x bg-ink/10"
              style={placeOf(range, view)}
            />
          ),
        )}
        {pointed !== null && row && (
          <div
            className="absolute inset-y-0 min-w-px bg-ink/25"
            style={placeOf(oneCall(call), view)}
          >
            <div
              className={clsx(
                "absolute top-0 z-10 w-60 max-sm:hidden",
                isOnLeft ? "left-full ml-2" : "right-full mr-2",
              )}
            >
              <CallTooltip {...strip} row={row} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
