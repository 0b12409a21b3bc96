import { createParser, parseAsString, useQueryStates } from "nuqs";
import { type CallRange, formatRanges, parseRanges } from "@/lib/runs/address";

const ranges = createParser({
  parse: parseRanges,
  serialize: formatRanges,
  eq: (first, second) => formatRanges(first) === formatRanges(second),
}).withDefault([]);

const PARSERS = { thread: parseAsString, calls: ranges, zoom: ranges };

export function scrollToContext(): void {
  document.getElementById("context")?.scrollIntoView();
}

/** Where on a run's page the reader is: a thread, the calls selected, and the calls in view. */
export function usePlace() {
  const [{ thread, calls, zoom }, set] = useQueryStates(PARSERS);
  return {
    thread: thread ?? undefined,
    calls,
    zoom: zoom[0],
    select: (selected: CallRange[]) => set({ calls: selected }, { history: "replace" }),
    setZoom: (range: CallRange | null) => set({ zoom: range ? [range] : null }),
    open(id: string | null, selected: CallRange[] = []) {
      set({ thread: id, calls: selected, zoom: null });
      scrollToContext();
    },
  };
}
