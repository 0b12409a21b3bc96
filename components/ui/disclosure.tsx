import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface DisclosureProps {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

/** Detail that is folded away until it is asked for. */
export function Disclosure({ summary, open, children }: DisclosureProps) {
  return (
    <details open={open} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className="flex list-none items-center gap-1.5 rounded py-1 font-medium">
        <ChevronRight className="size-3.5 shrink-0 text-muted" />
        {summary}
      </summary>
      <div className="mt-2 flex flex-col gap-3">{children}</div>
    </details>
  );
}
