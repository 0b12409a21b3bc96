import { getNiceTickValues, type XAxisProps, type YAxisProps } from "recharts";
import { formatDay, formatMonth, formatShortDay } from "@/lib/format/dates";
import { labelOf } from "@/lib/format/labels";
import { formatCell, formatTick, type Notation } from "@/lib/format/numbers";

/** Days and weeks are `YYYY-MM-DD`, and months `YYYY-MM`. Those and `text` are evenly spaced. */
export interface Axis {
  format: Notation["format"] | "day" | "week" | "month";
  currency?: string;
  /** The unit or the quantity: `Dollars per day`, `Call`. */
  title?: string;
}

export function tickOf(value: string | number, { format, currency }: Axis): string {
  if (format === "day" || format === "week") return formatShortDay(String(value));
  if (format === "month") return formatMonth(String(value));
  return typeof value === "number" ? formatTick(value, { format, currency }) : value;
}

/** A value in full, for a tooltip. */
export function readingOf(value: string | number | null, { format, currency }: Axis): string {
  if (format === "day") return formatDay(String(value));
  if (format === "week" || format === "month") return labelOf(format, String(value));
  return formatCell(value, { format, currency });
}

export function isNumeric({ format }: Axis): boolean {
  return !["day", "week", "month", "text"].includes(format);
}

export const SMALL_TEXT = { fill: "var(--color-muted)", fontSize: 11 };

export const GRID = { vertical: false, stroke: "var(--color-line)", strokeDasharray: "0" };

export const MARGIN = { top: 8, right: 12, bottom: 0, left: 0 };

/** For a `ReferenceLine` that marks a limit or an event. */
export const MARKER = { stroke: "var(--color-muted)", strokeDasharray: "4 3" };

function sharedProps(axis: Axis) {
  return {
    type: isNumeric(axis) ? "number" : "category",
    tick: SMALL_TEXT,
    tickLine: false,
    tickFormatter: (value: string | number) => tickOf(value, axis),
    allowDecimals: axis.format !== "count" && axis.format !== "tokens",
  } as const;
}

export function xAxisProps(axis: Axis): XAxisProps {
  return {
    ...sharedProps(axis),
    axisLine: { stroke: "var(--color-edge)" },
    minTickGap: 28,
    height: axis.title ? 38 : 22,
    label: axis.title && { value: axis.title, position: "insideBottom", ...SMALL_TEXT },
  };
}

const MOST_TICKS = 6;

/** From zero to the first round tick past the data. Recharts alone can leave half a chart empty. */
function snugDomain(
  [least, most]: readonly [number, number],
  allowDecimals: boolean,
): [number, number] {
  const [low, high] = [Math.min(0, least), Math.max(0, most)];
  if (!(high > low)) return [0, 1];
  const ticks = getNiceTickValues([low, high], MOST_TICKS, allowDecimals, "snap125");
  return [ticks.findLast((tick) => tick <= low) ?? low, ticks.find((tick) => tick >= high) ?? high];
}

/** Its title is drawn by `ChartFrame`, level, above the axis. */
export function yAxisProps(axis: Axis & Pick<YAxisProps, "domain">): YAxisProps {
  const shared = sharedProps(axis);
  return {
    ...shared,
    axisLine: false,
    width: 52,
    interval: 0,
    tickCount: MOST_TICKS,
    niceTicks: "snap125",
    domain: axis.domain ?? ((data) => snugDomain(data, shared.allowDecimals)),
  };
}
