import { colourOf } from "@/lib/format/colours";
import { labelOf, termOf } from "@/lib/format/labels";
import type { Dimension } from "@/lib/ledger/spend";

export function Swatch({ colour }: { colour: string | undefined }) {
  if (!colour) return null;
  return (
    <span className="inline-block size-2.5 shrink-0 rounded-[3px]" style={{ background: colour }} />
  );
}

/** A role, part, component or other value, in its own name and colour. */
export function Named({ dimension, value }: { dimension: Dimension; value: string }) {
  return (
    <span
      className="inline-flex items-center gap-1.5"
      title={termOf(dimension, value)?.explanation}
    >
      <Swatch colour={colourOf(dimension, value)} />
      {labelOf(dimension, value)}
    </span>
  );
}
