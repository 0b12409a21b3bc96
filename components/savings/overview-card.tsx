/** What to change first, on Overview. */
export function SavingsOverviewCard() {
  return null;
}
