import { useRef } from "react";

const PLACES = 'section, [role="tabpanel"], main';

/** The element, then the parts of the page that hold it, from the inside out. */
function placesOf(element: Element | null | undefined): HTMLElement[] {
  if (!(element instanceof HTMLElement)) return [];
  return [element, ...placesOf(element.parentElement?.closest(PLACES))];
}

/**
 * Gives the focus back to what opened a dialog. Saving can remove that, as with an edited row, and
 * the keyboard then goes on from its card instead of from the end of the page.
 */
export function useReturnFocus() {
  const trigger = useRef<HTMLButtonElement>(null);
  const places = useRef<HTMLElement[]>([]);
  return {
    trigger,
    remember() {
      places.current = placesOf(trigger.current ?? document.activeElement);
    },
    restore(event: Event) {
      event.preventDefault();
      const place = places.current.find(({ isConnected }) => isConnected);
      if (place && place.tabIndex < 0) place.tabIndex = -1;
      place?.focus({ preventScroll: true });
    },
  };
}
