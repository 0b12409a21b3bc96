import { parseAsNativeArrayOf, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { COMPONENTS, PARTS, ROLES, SOURCES } from "@/lib/ledger/vocabulary";
import { useRange } from "./use-range";

const list = parseAsNativeArrayOf(parseAsString);

const PARSERS = {
  project: list,
  person: list,
  source: parseAsNativeArrayOf(parseAsStringLiteral(SOURCES)),
  model: list,
  role: parseAsNativeArrayOf(parseAsStringLiteral(ROLES)),
  part: parseAsNativeArrayOf(parseAsStringLiteral(PARTS)),
  component: parseAsNativeArrayOf(parseAsStringLiteral(COMPONENTS)),
  tool: list,
  run: list,
};

export type FilterName = keyof typeof PARSERS;
export const FILTER_NAMES = Object.keys(PARSERS) as FilterName[];

/** The filters on spend. `input` is what a report takes: these with the range. */
export function useFilters() {
  const [filters, setFilters] = useQueryStates(PARSERS);
  const { range } = useRange();
  const toggle = (name: FilterName, key: string) => {
    const others = filters[name].filter((each) => each !== key);
    setFilters({ [name]: others.length < filters[name].length ? others : [...others, key] });
  };
  return {
    filters,
    input: { ...range, ...filters },
    isFiltered: FILTER_NAMES.some((name) => filters[name].length > 0),
    setFilters,
    toggle,
    clear: () => setFilters(null),
  };
}
