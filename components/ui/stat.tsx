import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { formatCell, formatMovement, type Notation } from "@/lib/format/numbers";
import type { Cell } from "@/lib/format/table";
import type { Basis } from "@/lib/ledger/vocabulary";
import { BasisBadge } from "./badge";
import { Explain } from "./explain";
import { TONE_TEXT, type Tone } from "./tone";

interface StatProps extends Partial<Notation> {
  label: string;
  value: Cell;
  /** The same figure for the period before. */
  previous?: number | null;
  /** Which way is good. Without it a change is not coloured. */
  better?: "lower" | "higher";
  basis?: Basis;
  explanation?: ReactNode;
  /** A line under the figure: its gap, its limit, or why it is unknown. */
  note?: ReactNode;
  tone?: Tone;
  /** What lies behind the figure. */
  href?: string;
}

function Change({ value, previous, better, format = "count", currency }: StatProps) {
  if (typeof value !== "number" || typeof previous !== "number") return null;
  const before = formatCell(previous, { format, currency });
  const isSame = formatCell(value, { format, currency }) === before;
  const isGood = value < previous === (better === "lower");
  const verdict = isGood ? "good" : "bad";
  return (
    <p className="text-muted text-xs" title="Against the previous period of the same length">
      <span className={clsx("font-medium", TONE_TEXT[better && !isSame ? verdict : "neutral"])}>
        {isSame ? "Unchanged" : formatMovement(value, previous, format)}
      </span>{" "}
      from {before}
    </p>
  );
}

export function Stat(props: StatProps) {
  const { label, value, format = "count", currency, basis, explanation, note, tone, href } = props;
  const figure = formatCell(value, { format, currency });
  return (
    <div data-stat={label} className="flex min-w-0 flex-col gap-0.5">
      <div className="flex items-start gap-x-1.5 text-muted [&>button]:-mt-px">
        {label}
        <Explain term={label}>{explanation}</Explain>
      </div>
      <div className="flex flex-wrap items-center gap-x-2">
        <p
          className={clsx(
            "min-w-0 font-semibold text-[1.375rem] leading-7 tracking-tight",
            value === null ? "text-muted" : tone && TONE_TEXT[tone],
          )}
        >
          {href ? (
            <Link href={href} className="rounded hover:text-accent">
              {figure}
            </Link>
          ) : (
            figure
          )}
        </p>
        {basis && value !== null && <BasisBadge basis={basis} />}
      </div>
      <Change {...props} />
      {note && <p className="text-muted text-xs">{note}</p>}
    </div>
  );
}

/** A strip of figures. Inside a card it is `bare`. */
export function Stats({ bare, children }: { bare?: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        "grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-x-6 gap-y-4",
        !bare && "rounded-lg border bg-surface p-4 print:break-inside-avoid",
      )}
    >
      {children}
    </div>
  );
}
