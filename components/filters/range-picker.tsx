import { DaysMenu } from "./days-menu";
import { PRESET_NAMES, PRESETS } from "./presets";
import { useRange } from "./use-range";

export function RangePicker() {
  const { range, preset, label, setPreset, setRange } = useRange();
  const choices = PRESET_NAMES.map((name) => ({
    label: PRESETS[name].label,
    isChosen: name === preset,
    choose: () => setPreset(name),
  }));
  return (
    <DaysMenu
      name="Range"
      label={label}
      choices={choices}
      className="grid-flow-col grid-rows-4"
      range={range}
      setRange={setRange}
    />
  );
}
