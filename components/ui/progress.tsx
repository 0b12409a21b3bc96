import clsx from "clsx";
import type { ReactNode } from "react";
import { TONE_TEXT, type Tone } from "./tone";

interface ProgressProps {
  label: string;
  /** A fraction, or null while the total is unknown. */
  value: number | null;
  /** Shown opposite the label: `12 of 40`. */
  detail?: ReactNode;
  tone?: Tone;
}

/** Work under way, or how much of a limit is used. */
export function Progress({ label, value, detail, tone = "accent" }: ProgressProps) {
  const percent = value === null ? undefined : Math.round(Math.min(1, Math.max(0, value)) * 100);
  return (
    <div className="flex flex-col gap-1">
      <div className="flex justify-between gap-4">
        <span className="truncate">{label}</span>
        <span className="shrink-0 text-muted">{detail}</span>
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div
          className={clsx(
            "h-full bg-current transition-[width]",
            TONE_TEXT[tone],
            value === null && "animate-pulse",
          )}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
    </div>
  );
}
