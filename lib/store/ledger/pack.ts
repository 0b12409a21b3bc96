import type { RunLedger, Slice } from "@/lib/ledger/rows";
import { sumOf } from "@/lib/ledger/tokens";
import type { RunCue } from "@/lib/links/cues";
import type { RunSavings } from "@/lib/savings/run-savings";
import type { Tables } from "../store";
import { addCalls, addEntry, componentEntry, noMeasures } from "./measures";

export type PackedSlice = Omit<Tables["Slice"], "family" | "position"> & { components: string };

/** A family's ledger, ready to be written and cheap to pass between threads. */
export interface PackedLedger {
  runs: Omit<Tables["Run"], "family">[];
  slices: PackedSlice[];
  cues?: RunCue[];
  savings?: RunSavings[];
}

function packSlice(run: RunLedger, slice: Slice): PackedSlice {
  const measures = noMeasures();
  let searchNanoUsd = 0;
  let searchTokens = 0;
  const entries = slice.components.map(({ component, tool, tokens, nanoUsd, addedTokens }) => {
    const entry = componentEntry(component, tool, tokens, nanoUsd, addedTokens);
    addEntry(measures, entry);
    if (component === "search") {
      searchNanoUsd += nanoUsd;
      searchTokens += sumOf(tokens);
    }
    return entry;
  });
  addCalls(measures, slice);
  const { quarter, role, model, branch, change, linkRule } = slice;
  return Object.assign(measures, {
    quarter,
    role,
    model,
    branch,
    change,
    linkRule,
    run: run.id,
    source: run.source,
    person: run.person,
    project: run.project,
    afterFirstReview: Number(slice.afterFirstReview),
    searchNanoUsd,
    searchTokens,
    components: JSON.stringify(entries),
  });
}

export function packLedger(runs: readonly RunLedger[]): PackedLedger {
  return {
    runs: runs.map(({ slices: _, ...run }) => run),
    slices: runs.flatMap((run) => run.slices.map((slice) => packSlice(run, slice))),
  };
}
