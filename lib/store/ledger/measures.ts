import type { Tokens } from "@/lib/ledger/tokens";

/** Calls and their gaps, which belong to no component. */
export const CALL_MEASURES = [
  "calls",
  "unpricedCalls",
  "unloggedNanoUsd",
  "missingWorkers",
] as const;
export type CallMeasures = Record<(typeof CALL_MEASURES)[number], number>;

/** The columns that slices and roll-ups add up. */
export const MEASURES = [
  "input",
  "cacheRead",
  "cacheWrite5m",
  "cacheWrite1h",
  "output",
  "nanoUsd",
  "addedTokens",
  ...CALL_MEASURES,
] as const;
export type Measures = Record<(typeof MEASURES)[number], number>;

/** One entry of `SliceComponents.components`. */
export type ComponentEntry = [
  component: string,
  tool: string,
  input: number,
  cacheRead: number,
  cacheWrite5m: number,
  cacheWrite1h: number,
  output: number,
  nanoUsd: number,
  addedTokens: number,
];

export function componentEntry(
  component: string,
  tool: string,
  { input, cacheRead, cacheWrite5m, cacheWrite1h, output }: Tokens,
  nanoUsd: number,
  addedTokens: number,
): ComponentEntry {
  return [
    component,
    tool,
    input,
    cacheRead,
    cacheWrite5m,
    cacheWrite1h,
    output,
    nanoUsd,
    addedTokens,
  ];
}

export function noMeasures(): Measures {
  return {
    input: 0,
    cacheRead: 0,
    cacheWrite5m: 0,
    cacheWrite1h: 0,
    output: 0,
    nanoUsd: 0,
    addedTokens: 0,
    calls: 0,
    unpricedCalls: 0,
    unloggedNanoUsd: 0,
    missingWorkers: 0,
  };
}

export function isEmpty(sum: Measures): boolean {
  return MEASURES.every((measure) => sum[measure] === 0);
}

export function addEntry(sum: Measures, entry: ComponentEntry, sign = 1): void {
  sum.input += sign * entry[2];
  sum.cacheRead += sign * entry[3];
  sum.cacheWrite5m += sign * entry[4];
  sum.cacheWrite1h += sign * entry[5];
  sum.output += sign * entry[6];
  sum.nanoUsd += sign * entry[7];
  sum.addedTokens += sign * entry[8];
}

export function addCalls(sum: Measures, slice: CallMeasures, sign = 1): void {
  sum.calls += sign * slice.calls;
  sum.unpricedCalls += sign * slice.unpricedCalls;
  sum.unloggedNanoUsd += sign * slice.unloggedNanoUsd;
  sum.missingWorkers += sign * slice.missingWorkers;
}

export function addMeasures(sum: Measures, measures: Measures): void {
  sum.input += measures.input;
  sum.cacheRead += measures.cacheRead;
  sum.cacheWrite5m += measures.cacheWrite5m;
  sum.cacheWrite1h += measures.cacheWrite1h;
  sum.output += measures.output;
  sum.nanoUsd += measures.nanoUsd;
  sum.addedTokens += measures.addedTokens;
  addCalls(sum, measures);
}
