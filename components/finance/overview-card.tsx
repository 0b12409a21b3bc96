/** API-equivalent against paid, on Overview. */
export function FinanceOverviewCard() {
  return null;
}
