/** The review queue and the pilot, on Overview. */
export function FlowOverviewCards() {
  return null;
}
