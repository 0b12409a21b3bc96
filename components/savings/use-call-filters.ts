import { type FilterName, useFilters } from "@/components/filters/use-filters";

/** Findings and replays are about whole calls, so a part, component or tool is no filter here. */
export const CALL_FILTERS = [
  "project",
  "person",
  "source",
  "model",
  "role",
  "run",
] satisfies FilterName[];

export function useCallFilters() {
  const { part: _, component: __, tool: ___, ...input } = useFilters().input;
  return input;
}
