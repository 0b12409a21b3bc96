import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useStatus } from "@/components/data/use-status";
import { formatRange } from "@/lib/format/dates";
import { type DayRange, defaultPreset, PRESET_NAMES, PRESETS, type Preset } from "./presets";

const PARSERS = {
  range: parseAsStringLiteral(PRESET_NAMES),
  since: parseAsString,
  until: parseAsString,
};

/** The days that the page covers: a preset, which moves with today, or fixed days. */
export function useRange() {
  const [{ range: chosen, since, until }, setQuery] = useQueryStates(PARSERS);
  const { today, lastDayToDate } = useStatus();
  const preset = since || until ? null : (chosen ?? defaultPreset(today, lastDayToDate));
  const range: DayRange = preset
    ? PRESETS[preset].range(today)
    : { since: since || undefined, until: until || undefined };
  return {
    range,
    preset,
    label: preset ? PRESETS[preset].label : formatRange(since, until),
    setPreset: (name: Preset) => setQuery({ range: name, since: null, until: null }),
    setRange: (days: DayRange) =>
      setQuery({ range: null, since: days.since || null, until: days.until || null }),
  };
}
