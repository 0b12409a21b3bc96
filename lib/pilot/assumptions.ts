import { ORIGIN_LABELS } from "@/lib/changes/labels";
import { ORIGINS } from "@/lib/changes/origin";
import type { CostSettings } from "@/lib/changes/settings";
import { formatUsd } from "@/lib/format/numbers";
import type { ColumnFormat } from "@/lib/format/table";
import { valueAt } from "@/lib/settings/tree";

export interface Assumption {
  /** Dotted, under `cost`. */
  key: string;
  label: string;
  format: ColumnFormat;
}

const assumption = (key: string, label: string, format: ColumnFormat = "decimal"): Assumption => ({
  key,
  label,
  format,
});

export const ASSUMPTIONS = [
  assumption("hourlyRate", "Hourly rate", "usd"),
  assumption("delayPerDay", "Cost of a day's delay", "usd"),
  assumption("maxDelayDays", "Most days of delay"),
  assumption("incidentLoss", "Loss in an incident", "usd"),
  assumption("incidentProbability.contained", "Incident chance, contained", "percent"),
  assumption("incidentProbability.wide", "Incident chance, wide", "percent"),
  assumption("review.baseMinutes", "Base minutes of a review"),
  assumption("review.linesPerHour", "Lines reviewed in an hour"),
  assumption("review.laterRoundShare", "Share of lines read again", "percent"),
  assumption("review.maxMinutes", "Most minutes of a review"),
  assumption("reworkMinutesPerRound", "Minutes of a rework round"),
  ...ORIGINS.filter((origin) => origin !== "automation").map((origin) =>
    assumption(`authorMinutes.${origin}`, `Author minutes, ${ORIGIN_LABELS[origin].toLowerCase()}`),
  ),
];

/** As it was agreed: a chance of 0.25% is not the 0.3% that a measured rate would round to. */
export function formatAssumed(value: number, { format }: Pick<Assumption, "format">): string {
  if (format === "usd") return formatUsd(value);
  const style = format === "percent" ? "percent" : "decimal";
  return value.toLocaleString("en-US", { style, maximumFractionDigits: 6 });
}

export function assumedValue(cost: CostSettings, { key }: Assumption): number | undefined {
  const value = valueAt(cost, key.split("."));
  return typeof value === "number" ? value : undefined;
}
