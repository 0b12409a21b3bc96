import { Segmented } from "@/components/ui/segmented";
import { UNIT_TERMS, UNITS, type Unit } from "@/lib/format/units";
import { useUnit } from "./use-unit";

interface UnitSwitchProps {
  usual?: Unit;
  /** Another page may have left a unit in the URL that is not among these. */
  units?: readonly Unit[];
}

export function UnitSwitch({ usual = "usd", units = UNITS }: UnitSwitchProps) {
  const [chosen, setUnit] = useUnit(usual);
  const unit = units.includes(chosen) ? chosen : usual;
  const options = units.map((value) => ({ value, label: UNIT_TERMS[value].label }));
  return <Segmented label="Unit" options={options} value={unit} onChange={setUnit} />;
}
