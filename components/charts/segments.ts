import { colourOf, PALETTE } from "@/lib/format/colours";
import { labelOf, ROLE_TERMS, termOf } from "@/lib/format/labels";
import type { Segment } from "./breakdown-bar";
import type { LegendEntry } from "./legend";

type Coloured = "role" | "part" | "component";

/** A role, part or component in the name and colour that it has everywhere. */
export function legendEntryOf(dimension: Coloured, key: string): LegendEntry {
  return {
    label: labelOf(dimension, key),
    explanation: termOf(dimension, key)?.explanation,
    colour: colourOf(dimension, key) ?? PALETTE.grey,
  };
}

/** The same as a piece of a bar, where the controller's parts are bracketed together. */
export function segmentOf(dimension: Coloured, key: string, value: number): Segment {
  const group = key.startsWith("controller-") ? ROLE_TERMS.controller.label : undefined;
  return { ...legendEntryOf(dimension, key), value, group };
}
