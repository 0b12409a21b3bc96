import clsx from "clsx";
import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

interface PageProps {
  title: ReactNode;
  /** The list that a detail page belongs to. */
  back?: { href: string; label: string };
  /** The range, filters and buttons. */
  controls?: ReactNode;
  children: ReactNode;
}

export function Page({ title, back, controls, children }: PageProps) {
  return (
    <>
      {back && (
        <Link
          href={back.href}
          className="-mb-3 -ml-1 flex items-center self-start rounded text-muted hover:text-ink print:hidden"
        >
          <ChevronLeft className="size-4" />
          {back.label}
        </Link>
      )}
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <h1 className="min-w-0 font-semibold text-xl tracking-tight">{title}</h1>
        <div className="flex min-w-0 flex-wrap items-center gap-2">{controls}</div>
      </div>
      {children}
    </>
  );
}

/** The page's answer in one sentence, with its figures in `strong`. */
export function Answer({ children }: { children: ReactNode }) {
  return (
    <p
      data-testid="answer"
      className="max-w-4xl text-pretty text-base text-muted [&_strong]:text-ink"
    >
      {children}
    </p>
  );
}

/** Cards side by side, as many as fit, and stacked on a narrow screen. */
export function Columns({ narrow, children }: { narrow?: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        "flex flex-wrap gap-4 *:min-w-0 *:grow empty:hidden",
        narrow ? "*:basis-72" : "*:basis-104",
      )}
    >
      {children}
    </div>
  );
}
