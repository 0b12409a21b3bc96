import { focusNearest, placesOf } from "@/components/ui/focus-places";

/**
 * A ref for the page. A button can remove itself, as when it closes a month or deletes its row, and
 * the keyboard then goes on from what held it.
 */
export function keepFocus(page: HTMLElement): () => void {
  let places: HTMLElement[] = [];
  const listening = new AbortController();
  const { signal } = listening;
  const remember = ({ target }: Event) => {
    places = page.contains(target as Node) ? placesOf(target) : [];
  };
  const forget = () => {
    places = [];
  };
  document.addEventListener("focusin", remember, { signal });
  // A click on plain text takes the focus away without giving it to anything.
  document.addEventListener("pointerdown", forget, { signal });
  const observer = new MutationObserver(() => {
    const isLost = places[0]?.isConnected === false && document.activeElement === document.body;
    if (isLost) focusNearest(places);
  });
  observer.observe(page, { childList: true, subtree: true });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
