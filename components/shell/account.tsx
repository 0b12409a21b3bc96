import type { ReactNode } from "react";
import { PAGE_GROUPS, type PageLink } from "./pages";

/** Decides whether the page is drawn in its frame, on its own, or not at all. */
export function AccountGate({ framed }: { page: ReactNode; framed: ReactNode }) {
  return framed;
}

/** The pages that the navigation offers to whoever is looking. */
export function usePageGroups(): PageLink[][] {
  return PAGE_GROUPS;
}

/** At the foot of the navigation. */
export function AccountMenu() {
  return null;
}
