import type { Assumption } from "@/lib/pilot/assumptions";

const UNITS: Record<string, string> = { usd: " ($)", percent: " (%)" };

/** A cost assumption as it is typed, in Settings and in a pilot's terms alike. */
export function fieldOf({ key, label, format }: Assumption) {
  return {
    key: `cost.${key}`,
    label: label + (UNITS[format] ?? ""),
    kind: format === "percent" ? ("percent" as const) : ("number" as const),
    optional: key.startsWith("authorMinutes"),
  };
}
