import { addDays, monthOf } from "@/lib/time/zone";

export interface DayRange {
  since?: string;
  until?: string;
}

function lastDays(count: number) {
  return (today: string): DayRange => ({ since: addDays(today, 1 - count), until: today });
}

function monthUpTo(until: string): DayRange {
  return { since: `${monthOf(until)}-01`, until };
}

export const PRESETS = {
  today: { label: "Today", range: lastDays(1) },
  "7d": { label: "Last 7 days", range: lastDays(7) },
  "30d": { label: "Last 30 days", range: lastDays(30) },
  "90d": { label: "Last 90 days", range: lastDays(90) },
  month: { label: "This month", range: monthUpTo },
  "last-month": {
    label: "Last month",
    range: (today: string) => monthUpTo(addDays(`${monthOf(today)}-01`, -1)),
  },
  "365d": { label: "Last 12 months", range: lastDays(365) },
  all: { label: "All time", range: (): DayRange => ({}) },
};
export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** Someone whose logs are all older than a month should not meet an empty page. */
export function defaultPreset(today: string, lastDay: string | null): Preset {
  return lastDay !== null && lastDay > addDays(today, -30) ? "30d" : "all";
}
