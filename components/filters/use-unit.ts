import { parseAsStringLiteral, useQueryState } from "nuqs";
import { UNITS, type Unit } from "@/lib/format/units";

/** The unit in the URL, else the page's own. */
export function useUnit(usual: Unit = "usd"): [Unit, (unit: Unit) => void] {
  const [unit, setUnit] = useQueryState("unit", parseAsStringLiteral(UNITS));
  return [unit ?? usual, setUnit];
}
