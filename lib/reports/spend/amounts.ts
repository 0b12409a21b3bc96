import type { Column } from "@/lib/format/table";
import { type Amounts, UNIT_TERMS, UNITS } from "@/lib/format/units";
import type { Tokens } from "@/lib/ledger/tokens";
import type { MarkedSpend } from "./marked";
import { usageOf } from "./totals";

/** Some spend, summed in each unit. */
export function amountsOf(rows: readonly MarkedSpend[], weights: Tokens): Amounts {
  const { usd, inputEquivalents } = usageOf(rows, weights);
  const addedTokens = rows.reduce((sum, row) => sum + row.addedTokens, 0);
  const isUnpriced = usd === 0 && rows.some((row) => row.isUnpriced);
  return { usd, inputEquivalents, addedTokens, isUnpriced };
}

export const AMOUNT_COLUMNS: Column[] = UNITS.map((unit) => ({
  title: UNIT_TERMS[unit].label,
  format: UNIT_TERMS[unit].format,
}));
