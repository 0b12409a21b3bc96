import { DAY, HOUR, MINUTE } from "@/lib/time/zone";
import type { Cell, Column } from "./table";

export const UNKNOWN = "unknown";
const UNDER_A_CENT = "<$0.01";

type Figure = number | null | undefined;
/** What it takes to print a value: a table's column, or a chart's axis. */
export type Notation = Pick<Column, "format" | "currency">;

const formatters = new Map<string, Intl.NumberFormat>();

/** One locale everywhere, so that a page, a terminal and an export print the same digits. */
function print(value: Figure, options: Intl.NumberFormatOptions): string {
  if (!isKnown(value)) return UNKNOWN;
  const key = JSON.stringify(options);
  const formatter =
    formatters.get(key) ?? new Intl.NumberFormat("en-US", { signDisplay: "negative", ...options });
  formatters.set(key, formatter);
  return formatter.format(value);
}

function isKnown(value: Figure): value is number {
  return Number.isFinite(value);
}

/** To the currency's smallest coin: `£1,234.50`, `¥1,235`. */
export function formatMoney(value: Figure, currency: string): string {
  return print(value, { style: "currency", currency });
}

/** `$1,234.50`. Spend of less than a cent is `<$0.01`, because it is not nothing. */
export function formatUsd(value: Figure): string {
  return isKnown(value) && value > 0 && value < 0.005 ? UNDER_A_CENT : formatMoney(value, "USD");
}

/**
 * The parts of a total in dollars, printed so that they add up to the printed total. Spare cents go
 * to the parts that rounding down would cost the most.
 */
export function formatUsdParts(parts: readonly Figure[], total: Figure): string[] {
  const exact = parts.map((part) => (part ?? 0) * 100);
  const printedCents = Number(formatMoney(total, "USD").replace(/\D/g, ""));
  const spare = exact.reduce((left, cents) => left - Math.floor(cents), printedCents);
  const roundedUp = exact
    .map((cents, index) => ({ index, lost: cents % 1 }))
    .sort((one, other) => other.lost - one.lost)
    .filter((_, rank) => rank < spare)
    .map(({ index }) => index);
  return parts.map((part, index) => {
    if (!part) return formatUsd(part);
    const cents = Math.floor(part * 100) + Number(roundedUp.includes(index));
    return cents === 0 ? UNDER_A_CENT : formatUsd(cents / 100);
  });
}

/** Three digits: `812`, `45.6K`, `1.23M`. Also for input-equivalents. */
export function formatTokens(value: Figure): string {
  const whole = isKnown(value) ? Math.round(value) : value;
  return print(whole, { notation: "compact", maximumSignificantDigits: 3 });
}

export function formatCount(value: Figure): string {
  return print(value, { maximumFractionDigits: 0 });
}

/** `0.004`, `2.35`, `22.4`, `1,204`. */
export function formatDecimal(value: Figure): string {
  if (isKnown(value) && Math.abs(value) >= 100) return formatCount(value);
  return print(value, { maximumSignificantDigits: isKnown(value) && Math.abs(value) < 1 ? 2 : 3 });
}

/** `0.54×`, `22.00×`. */
export function formatMultiple(value: Figure): string {
  const digits = print(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return isKnown(value) ? `${digits}×` : digits;
}

/** From a fraction: `12.3%`. Only none is `0%`, and only all is `100%`. */
export function formatPercent(value: Figure): string {
  if (isKnown(value) && value > 1e-9 && value < 0.0005) return "<0.1%";
  if (isKnown(value) && value < -1e-9 && value > -0.0005) return ">-0.1%";
  if (isKnown(value) && value >= 0.9995 && value < 1 - 1e-9) return ">99.9%";
  const digits = value === 0 || (isKnown(value) && Math.abs(value) >= 0.9995) ? 0 : 1;
  return print(value, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A relative change, from a fraction: `+12%`, `-3%`. */
export function formatChange(value: Figure): string {
  return print(value, { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 0 });
}

/** How a figure moved from the period before: `+12%`, `Up`, `Down`. */
export function formatMovement(
  value: number,
  previous: number,
  format: Notation["format"],
): string {
  const relative = formatChange(value / previous - 1);
  // A percentage of a percentage misleads, one of nothing does not exist, and 0% hides the direction.
  if (format !== "percent" && previous > 0 && relative !== formatChange(0)) return relative;
  return value > previous ? "Up" : "Down";
}

/** From milliseconds: `45 s`, `12 min`, `3.5 h`, `2.1 d`. */
export function formatDuration(value: Figure): string {
  if (!isKnown(value)) return UNKNOWN;
  const size = Math.abs(value);
  if (size < MINUTE - 500) return `${formatCount(value / 1000)} s`;
  if (size < HOUR - MINUTE / 2) return `${formatCount(value / MINUTE)} min`;
  if (size <= 2 * DAY) return `${print(value / HOUR, { maximumFractionDigits: 1 })} h`;
  return `${print(value / DAY, { maximumFractionDigits: 1 })} d`;
}

export function formatBytes(value: Figure): string {
  if (!isKnown(value)) return UNKNOWN;
  const units = ["B", "kB", "MB", "GB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, value)) / 3));
  return `${formatDecimal(value / 1000 ** power)} ${units[power]}`;
}

/** `1 run`, `1,204 runs`. */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatCell(value: Cell | undefined, { format, currency }: Notation): string {
  if (typeof value === "string") return value;
  switch (format) {
    case "text":
      return String(value ?? UNKNOWN);
    case "count":
      return formatCount(value);
    case "tokens":
      return formatTokens(value);
    case "usd":
      return formatUsd(value);
    case "money":
      return formatMoney(value, currency ?? "USD");
    case "decimal":
      return formatDecimal(value);
    case "multiple":
      return formatMultiple(value);
    case "percent":
      return formatPercent(value);
    case "duration":
      return formatDuration(value);
  }
}

/** The shortest form, for an axis: `$1.5K`, `20%`. */
export function formatTick(value: number, notation: Notation): string {
  const compact = { notation: "compact", maximumSignificantDigits: 3 } as const;
  switch (notation.format) {
    case "usd":
    case "money":
      // Three digits would print $7.50 as $7.5.
      if (!Number.isInteger(value) && Math.abs(value) >= 0.1) return formatCell(value, notation);
      return print(value, { ...compact, style: "currency", currency: notation.currency ?? "USD" });
    case "percent":
      return print(value, { style: "percent", maximumFractionDigits: 1 });
    case "count":
      return print(value, compact);
    default:
      return formatCell(value, notation);
  }
}
