import { parseAsNativeArrayOf, parseAsString, useQueryState } from "nuqs";
import { toggleLever, withLever } from "@/lib/replay/levers";

/** Tells "none" from "not chosen yet" in the URL. */
const NONE = "none";

/** The levers in the URL, else the usual ones. */
export function useLevers(usual: string[]) {
  const [given, setGiven] = useQueryState("lever", parseAsNativeArrayOf(parseAsString));
  const levers = given.length === 0 ? usual : given.filter((lever) => lever !== NONE);
  const set = (chosen: string[]) => setGiven(chosen.length > 0 ? chosen : [NONE]);
  const add = (lever: string) => set(withLever(levers, lever));
  return {
    levers,
    set,
    add,
    toggle: (lever: string) => set(toggleLever(levers, lever)),
  };
}

export type LeverChoice = ReturnType<typeof useLevers>;
