import clsx from "clsx";
import { type ReactNode, useId } from "react";
import type { Basis } from "@/lib/ledger/vocabulary";
import { BasisBadge } from "./badge";
import { Explain } from "./explain";

interface CardProps {
  title: string;
  /** One visible line under the title. */
  description?: ReactNode;
  /** The method, behind a button. */
  explanation?: ReactNode;
  basis?: Basis;
  actions?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Card(props: CardProps) {
  const { title, description, explanation, basis, actions, id, className, children } = props;
  const titleId = useId();
  return (
    <section
      id={id}
      aria-labelledby={titleId}
      className={clsx(
        "flex min-w-0 scroll-mt-4 flex-col gap-3 rounded-lg border bg-surface p-4 print:break-inside-avoid",
        className,
      )}
    >
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className={clsx("min-w-0 grow", description && "basis-60")}>
          <div className="flex items-center gap-1.5">
            <h2 id={titleId} className="min-w-0 font-semibold">
              {title}
            </h2>
            <Explain term={title}>{explanation}</Explain>
            {basis && <BasisBadge basis={basis} />}
          </div>
          {description && <p className="max-w-3xl text-muted">{description}</p>}
        </div>
        {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
