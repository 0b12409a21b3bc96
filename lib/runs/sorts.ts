export const RUN_SORTS = [
  "usd",
  "inputEquivalents",
  "addedTokens",
  "calls",
  "endedAt",
  "peakContext",
  "dispatches",
  "compactions",
] as const;
export type RunSort = (typeof RUN_SORTS)[number];

export const RUN_SORT_LABELS: Record<RunSort, string> = {
  usd: "Cost",
  inputEquivalents: "Input-equivalents",
  addedTokens: "Tokens added",
  calls: "Calls",
  endedAt: "Last call",
  peakContext: "Peak context",
  dispatches: "Workers",
  compactions: "Compactions",
};
