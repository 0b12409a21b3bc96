import { Segmented } from "@/components/ui/segmented";
import { UNIT_TERMS, UNITS, type Unit } from "@/lib/format/units";
import { useUnit } from "./use-unit";

export function UnitSwitch({ usual, units = UNITS }: { usual?: Unit; units?: readonly Unit[] }) {
  const [unit, setUnit] = useUnit(usual);
  const options = units.map((value) => ({ value, label: UNIT_TERMS[value].label }));
  return <Segmented label="Unit" options={options} value={unit} onChange={setUnit} />;
}
