import { useRef } from "react";
import { focusNearest, placesOf } from "./focus-places";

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
      focusNearest(places.current);
    },
  };
}
