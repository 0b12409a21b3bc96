import clsx from "clsx";
import Link from "next/link";
import { useState } from "react";
import { Swatch } from "@/components/ui/swatch";
import { formatCell, formatPercent, type Notation } from "@/lib/format/numbers";

export interface Segment {
  label: string;
  colour: string;
  value: number;
  explanation?: string;
  href?: string;
  /** Neighbours of one group are bracketed under its name. */
  group?: string;
}

interface BreakdownBarProps extends Notation {
  label: string;
  segments: readonly Segment[];
}

function sumOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + segment.value, 0);
}

/** A thin bar with no legend, for a table's cell or a small card. */
export function MiniBreakdown({ label, segments, ...notation }: BreakdownBarProps) {
  const drawn = segments.filter((segment) => segment.value > 0);
  const total = sumOf(drawn);
  const readings = drawn.map(
    (segment) => `${segment.label} ${formatCell(segment.value, notation)}`,
  );
  return (
    <span
      role="img"
      aria-label={`${label}: ${readings.join(", ")}`}
      title={readings.join("\n")}
      className="flex h-2 min-w-20 gap-px overflow-hidden rounded-sm"
    >
      {drawn.map(({ label: name, value, colour }) => (
        <span key={name} style={{ flex: value / total, background: colour }} />
      ))}
    </span>
  );
}

function Brackets({ segments, total }: { segments: readonly Segment[]; total: number }) {
  const names = [...new Set(segments.flatMap((segment) => segment.group ?? []))];
  if (names.length === 0) return null;
  return (
    <div className="relative -mb-2 h-6 text-xs">
      {names.map((name) => {
        const first = segments.findIndex((segment) => segment.group === name);
        const start = sumOf(segments.slice(0, first)) / total;
        const share = sumOf(segments.filter((segment) => segment.group === name)) / total;
        return (
          <p
            key={name}
            className="absolute whitespace-nowrap border-edge border-b pb-1 text-muted"
            style={{ left: `${start * 100}%`, width: `calc(${share * 100}% - 2px)` }}
          >
            {name} <strong className="text-ink">{formatPercent(share)}</strong>
          </p>
        );
      })}
    </div>
  );
}

/** One bar that adds up to a whole, with every piece named and sized below it. */
export function BreakdownBar({ label, segments, ...notation }: BreakdownBarProps) {
  const [pointed, setPointed] = useState<Segment["label"] | null>(null);
  const drawn = segments.filter((segment) => segment.value > 0);
  const total = sumOf(drawn);
  const pointing = (segment: Segment) => ({
    onPointerEnter: () => setPointed(segment.label),
    onPointerLeave: () => setPointed(null),
    title: [segment.label, segment.explanation].filter(Boolean).join(": "),
  });
  return (
    <figure aria-label={label} className="flex flex-col gap-3">
      <Brackets segments={drawn} total={total} />
      <div aria-hidden="true" className="flex h-9 overflow-hidden rounded-md">
        {drawn.map((segment) => {
          const piece = {
            ...pointing(segment),
            className: clsx(
              "shadow-[inset_-2px_0_var(--color-surface)] transition-opacity last:shadow-none",
              pointed !== null && pointed !== segment.label && "opacity-35",
            ),
            style: { width: `${(segment.value / total) * 100}%`, background: segment.colour },
          };
          return segment.href ? (
            <Link
              key={segment.label}
              href={segment.href}
              prefetch={false}
              tabIndex={-1}
              {...piece}
            />
          ) : (
            <span key={segment.label} {...piece} />
          );
        })}
      </div>
      <ul className="-mx-2 grid grid-cols-[repeat(auto-fill,minmax(min(11.25rem,45%),1fr))]">
        {drawn.map((segment) => (
          <li
            key={segment.label}
            {...pointing(segment)}
            className={clsx(
              "relative flex items-baseline gap-2 rounded-md px-2 py-1",
              pointed === segment.label && "bg-sunken",
            )}
          >
            <Swatch colour={segment.colour} />
            <div className="min-w-0">
              {segment.href ? (
                <Link href={segment.href} prefetch={false} className="after:absolute after:inset-0">
                  {segment.label}
                </Link>
              ) : (
                segment.label
              )}
              <p className="text-muted text-xs">
                <strong className="mr-1 text-ink text-sm">
                  {formatPercent(segment.value / total)}
                </strong>{" "}
                {formatCell(segment.value, notation)}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </figure>
  );
}
