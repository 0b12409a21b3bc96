import type { Item, Step } from "@/lib/ledger/trace";
import { apportion } from "./apportion";
import type { Resident } from "./window";

type Residents = readonly Resident<unknown>[];

export function removing(residents: Residents, leaves: (item: Item) => boolean): Step["resized"] {
  return residents.filter(({ item }) => leaves(item)).map(({ item }) => ({ item, tokens: 0 }));
}

/** Scales the residents down to `context`, and the baseline only once nothing else is left. */
export function shrinking(residents: Residents, context: number): Step["resized"] {
  const baseline = residents.find(({ item }) => item.component === "baseline");
  const others = residents.filter((resident) => resident !== baseline);
  const room = context - (baseline?.tokens ?? 0);
  const sizes = apportion(
    Math.max(0, room),
    others.map(({ tokens }) => tokens),
  );
  const resized: Step["resized"][number][] = [];
  others.forEach(({ item, tokens }, index) => {
    if (sizes[index] !== tokens) resized.push({ item, tokens: sizes[index] ?? 0 });
  });
  return baseline && room < 0 ? [{ item: baseline.item, tokens: context }, ...resized] : resized;
}
