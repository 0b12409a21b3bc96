import {
  debounce,
  parseAsBoolean,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
} from "nuqs";
import { RUN_SORTS, type RunSort } from "@/lib/runs/sorts";

const PARSERS = {
  search: parseAsString.withDefault(""),
  sort: parseAsStringLiteral(RUN_SORTS),
  ascending: parseAsBoolean.withDefault(false),
  page: parseAsInteger.withDefault(1),
};

/** The search, order and page of the list, in the URL. */
export function useListing(usualSort: RunSort) {
  const [{ sort, page, ...listing }, set] = useQueryStates(PARSERS);
  return {
    listing: { ...listing, sort: sort ?? usualSort, page: Math.max(1, page) },
    setSearch: (search: string) =>
      set({ search, page: 1 }, { history: "replace", limitUrlUpdates: debounce(300) }),
    setOrder: (by: RunSort, ascending: boolean) => set({ sort: by, ascending, page: 1 }),
    setPage: (number: number) => set({ page: number }),
  };
}

export type Listing = ReturnType<typeof useListing>;
