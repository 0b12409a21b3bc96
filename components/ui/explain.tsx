import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Popover } from "./popover";

/** A small button that says what the figure beside it means. */
export function Explain({ term, children }: { term: string; children: ReactNode }) {
  if (!children) return null;
  const trigger = (
    <button
      type="button"
      aria-label={`About ${term}`}
      className="-m-1 inline-flex shrink-0 rounded-full p-1 align-middle text-muted/70 hover:text-ink print:hidden"
    >
      <Info className="size-3.5" />
    </button>
  );
  return (
    <Popover label={term} trigger={trigger} className="w-80 p-3">
      <p className="mb-1 font-semibold">{term}</p>
      <div className="text-muted">{children}</div>
    </Popover>
  );
}
