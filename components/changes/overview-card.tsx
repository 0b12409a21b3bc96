/** Cost per accepted change, on Overview. */
export function ChangesOverviewCard() {
  return null;
}
