import clsx from "clsx";
import type { ReactNode } from "react";
import { BASIS_TERMS } from "@/lib/format/labels";
import type { Basis } from "@/lib/ledger/vocabulary";
import { TONE_BACKGROUND, TONE_TEXT, type Tone } from "./tone";

interface BadgeProps {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", title, children }: BadgeProps) {
  return (
    <span
      title={title}
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium text-[0.6875rem] leading-[1.125rem] tracking-normal",
        TONE_BACKGROUND[tone],
        TONE_TEXT[tone],
      )}
    >
      {children}
    </span>
  );
}

const BASIS_TONES: Record<Basis, Tone> = {
  measured: "neutral",
  estimated: "accent",
  assumed: "warn",
};

export function BasisBadge({ basis }: { basis: Basis }) {
  return (
    <Badge tone={BASIS_TONES[basis]} title={BASIS_TERMS[basis].explanation}>
      {basis}
    </Badge>
  );
}
