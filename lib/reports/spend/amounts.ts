import type { Column } from "@/lib/format/table";
import { type Amounts, UNIT_TERMS, UNITS } from "@/lib/format/units";
import type { Spend } from "@/lib/ledger/spend";
import type { Tokens } from "@/lib/ledger/tokens";
import { usageOf } from "./totals";

/** Some spend, summed in each unit. */
export function amountsOf(rows: readonly Spend[], weights: Tokens): Amounts {
  const { usd, inputEquivalents } = usageOf(rows, weights);
  const addedTokens = rows.reduce((sum, row) => sum + row.addedTokens, 0);
  return { usd, inputEquivalents, addedTokens };
}

export const AMOUNT_COLUMNS: Column[] = UNITS.map((unit) => ({
  title: UNIT_TERMS[unit].label,
  format: UNIT_TERMS[unit].format,
}));
