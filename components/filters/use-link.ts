import { useSearchParams } from "next/navigation";
import { withQuery } from "@/components/data/request";
import { FILTER_NAMES } from "./use-filters";

const CARRIED = ["range", "since", "until", "unit", "repo", ...FILTER_NAMES];

/** Makes addresses that keep the range, the filters and the unit. A null change drops one. */
export function useLink(): (path: string, changes?: object) => string {
  const query = useSearchParams();
  const carried = Object.fromEntries(CARRIED.map((name) => [name, query.getAll(name)]));
  return (path, changes) => withQuery(path, { ...carried, ...changes });
}
