import { type Component, partOf, type Role } from "@/lib/ledger/vocabulary";
import {
  addCalls,
  addEntry,
  type CallMeasures,
  type ComponentEntry,
  type Measures,
  noMeasures,
} from "./measures";

/** Sums by component and then tool, or by part under the tool "". */
export type Split = Map<string, Map<string, Measures>>;

function sumAt(split: Split, component: string, tool: string): Measures {
  let tools = split.get(component);
  if (!tools) {
    tools = new Map();
    split.set(component, tools);
  }
  let sum = tools.get(tool);
  if (!sum) {
    sum = noMeasures();
    tools.set(tool, sum);
  }
  return sum;
}

export function addByComponent(split: Split, entries: ComponentEntry[], sign = 1): void {
  for (const entry of entries) addEntry(sumAt(split, entry[0], entry[1]), entry, sign);
}

/** A controller's calls go to the rest of the controller, so that the parts add up to all calls. */
export function addByPart(
  split: Split,
  slice: CallMeasures & { role: string },
  entries: ComponentEntry[],
  sign = 1,
): void {
  const role = slice.role as Role;
  const rest = partOf(role, "text");
  const restSum = sumAt(split, rest, "");
  addCalls(restSum, slice, sign);
  for (const entry of entries) {
    const part = partOf(role, entry[0] as Component);
    addEntry(part === rest ? restSum : sumAt(split, part, ""), entry, sign);
  }
}

export function* sumsOf(split: Split) {
  for (const [component, tools] of split) {
    for (const [tool, measures] of tools) yield { component, tool, measures };
  }
}
