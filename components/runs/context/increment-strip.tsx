import { countOf } from "@/lib/format/numbers";
import type { CallRange } from "@/lib/runs/address";
import type { IncrementRow } from "@/lib/runs/increments";
import { clip, placeOf } from "@/lib/runs/plot";
import { usePlace } from "../use-place";
import { STRIP_TITLE } from "./view";

/** For the pointer. The table of increments does the same by keyboard. */
export function IncrementStrip(props: { increments: readonly IncrementRow[]; view: CallRange }) {
  const { increments, view } = props;
  const { select } = usePlace();
  if (increments.length === 0) return null;
  return (
    <div aria-hidden="true">
      <p className={STRIP_TITLE}>Increments</p>
      <div className="relative h-5">
        {increments.map((increment) => {
          const { number, name, rounds } = increment;
          const range = clip(increment, view);
          return (
            range && (
              <button
                key={number}
                type="button"
                tabIndex={-1}
                title={`${number}. ${name}: ${countOf(rounds, "round")}`}
                onClick={() => select([increment])}
                style={placeOf(range, view)}
                className="@container absolute inset-y-0 truncate border-surface border-r bg-accent-soft text-left text-[0.6875rem] text-accent hover:bg-accent hover:text-on-accent"
              >
                <span className="@min-[1.1rem]:inline hidden pl-0.5 font-medium">{number}</span>
                <span className="@min-[5rem]:inline hidden"> {name}</span>
              </button>
            )
          );
        })}
      </div>
    </div>
  );
}
