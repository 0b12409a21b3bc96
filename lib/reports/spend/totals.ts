import { countOf, formatUsd } from "@/lib/format/numbers";
import type { Spend, SpendFilter } from "@/lib/ledger/spend";
import { addTokens, noTokens, type Tokens, weigh } from "@/lib/ledger/tokens";
import { countSkippedLines } from "@/lib/store/log-files";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";

export interface Usage {
  tokens: Tokens;
  inputEquivalents: number;
  usd: number;
}

/** What a total leaves out. */
export interface Gaps {
  unpricedCalls: number;
  unpricedModels: string[];
  unloggedUsd: number;
  missingWorkers: number;
  /** In all logs, since a line that cannot be read has no date. */
  skippedLines: number;
}

export function usageOf(rows: readonly Pick<Spend, "tokens" | "usd">[], weights: Tokens): Usage {
  const tokens = noTokens();
  let usd = 0;
  for (const row of rows) {
    addTokens(tokens, row.tokens);
    usd += row.usd;
  }
  return { tokens, inputEquivalents: weigh(tokens, weights), usd };
}

/** The part under which calls are counted: a controller's are shared between its parts. */
export function partOfCalls(part: string): string {
  return part.replace(/^controller-.*/, "controller-other");
}

/** A call carries many components, so under a filter on those it counts if it passes the rest. */
export function wholeCalls(filter: SpendFilter): SpendFilter {
  return { ...filter, part: filter.part?.map(partOfCalls), component: [], tool: [] };
}

/** Whether the filter keeps only a piece of each call, while counts and gaps are of whole ones. */
export function cutsCalls({ part, component, tool }: Partial<SpendFilter>): boolean {
  return Boolean(
    component?.length || tool?.length || part?.some((name) => name.startsWith("controller")),
  );
}

export async function callsAndGaps(sql: Sql, filter: SpendFilter) {
  const models = await sumSpend(sql, ["model"], wholeCalls(filter));
  const sum = (measure: "calls" | "unpricedCalls" | "unloggedUsd" | "missingWorkers") =>
    models.reduce((total, row) => total + row[measure], 0);
  const gaps: Gaps = {
    unpricedCalls: sum("unpricedCalls"),
    unpricedModels: models.filter((row) => row.unpricedCalls > 0).map((row) => row.model),
    unloggedUsd: sum("unloggedUsd"),
    missingWorkers: sum("missingWorkers"),
    skippedLines: await countSkippedLines(sql),
  };
  return { calls: sum("calls"), gaps };
}

export function describeGaps(gaps: Gaps, filter: Partial<SpendFilter> = {}): string[] {
  const scope = cutsCalls(filter) ? " across all components" : "";
  const workers =
    gaps.missingWorkers > 0 ? `, ${countOf(gaps.missingWorkers, "missing worker")} included` : "";
  return [
    gaps.unpricedCalls > 0 &&
      `No price for ${gaps.unpricedModels.join(", ")}: ${countOf(gaps.unpricedCalls, "call")} counted in tokens only.`,
    gaps.unloggedUsd >= 0.005 &&
      `The logs omit an estimated ${formatUsd(gaps.unloggedUsd)} more${scope}${workers}.`,
    gaps.skippedLines > 0 &&
      `${countOf(gaps.skippedLines, "log line")} could not be read: see outlay doctor.`,
  ].filter((note) => note !== false);
}
