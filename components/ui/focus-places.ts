const PLACES = 'section, [role="tabpanel"], main';

/** The element, then the parts of the page that hold it, from the inside out. */
export function placesOf(element: EventTarget | null | undefined): HTMLElement[] {
  if (!(element instanceof HTMLElement)) return [];
  return [element, ...placesOf(element.parentElement?.closest(PLACES))];
}

/** Focuses the first of them that is still on the page. */
export function focusNearest(places: HTMLElement[]): void {
  const place = places.find(({ isConnected }) => isConnected);
  if (place && place.tabIndex < 0) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
}
