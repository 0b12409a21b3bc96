import { countOf } from "@/lib/format/numbers";
import { isCompaction } from "@/lib/ledger/steps";
import { type CallRange, isInRanges } from "@/lib/runs/address";
import type { CallRow } from "@/lib/runs/calls";
import { placeOf } from "@/lib/runs/plot";
import { oneCall, type StripProps, type Thread } from "./view";

/** Beyond this many, lines between increments would hide the chart. */
const MOST_INCREMENT_LINES = 60;

const MARKS = [
  { nouns: ["compaction"], sign: "◆", className: "text-ink", has: isCompaction },
  {
    nouns: ["cache loss", "cache losses"],
    sign: "▼",
    className: "text-bad",
    has: (row: CallRow) => row.cacheLoss,
  },
  {
    nouns: ["rewind or clearing", "rewinds or clearings"],
    sign: "○",
    className: "text-ink",
    has: ({ reset }: CallRow) => reset === "rewind" || reset === "cleared-results",
  },
] as const;

/** What happened at a call, over the window's drawing. */
export function Marks({ thread, view, increments }: StripProps & { increments: CallRange[] }) {
  const rows = thread.rows.slice(view.firstCall - 1, view.lastCall);
  const starts = increments
    .map(({ firstCall }) => firstCall)
    .filter((call) => isInRanges(call, [view]));
  const leftOf = (call: number) => ({ left: placeOf(oneCall(call), view).left });
  return (
    <div aria-hidden="true" className="absolute inset-0">
      {starts.length <= MOST_INCREMENT_LINES &&
        starts.map((call) => (
          <span
            key={call}
            className="absolute inset-y-0 border-ink/15 border-l"
            style={leftOf(call)}
          />
        ))}
      {rows.filter(isCompaction).map(({ call }) => (
        <span
          key={call}
          className="absolute inset-y-0 border-ink/60 border-l border-dashed"
          style={leftOf(call)}
        />
      ))}
      {MARKS.map(({ nouns, sign, className, has }) =>
        rows.filter(has).map(({ call }) => (
          <span
            key={`${sign} ${call}`}
            data-mark={nouns[0]}
            className={`absolute -top-1 flex justify-center text-[0.625rem] leading-none ${className}`}
            style={
              has === isCompaction ? { ...leftOf(call), width: 1 } : placeOf(oneCall(call), view)
            }
          >
            {sign}
          </span>
        )),
      )}
    </div>
  );
}

export function MarkLegend({ thread }: { thread: Thread }) {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs empty:hidden">
      {MARKS.map(({ nouns: [noun, plural], sign, className, has }) => {
        const count = thread.rows.filter(has).length;
        return (
          count > 0 && (
            <li key={noun} className="flex items-center gap-1.5">
              <span aria-hidden="true" className={`w-2.5 text-[0.625rem] ${className}`}>
                {sign}
              </span>
              {countOf(count, noun, plural)}
            </li>
          )
        );
      })}
    </ul>
  );
}
