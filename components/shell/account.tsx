import type { ReactNode } from "react";
import { PAGE_GROUPS, type PageLink } from "./pages";

/** Stands around the whole shell. */
export function AccountGate({ children }: { children: ReactNode }) {
  return children;
}

/** The pages that the navigation offers to whoever is looking. */
export function usePageGroups(): PageLink[][] {
  return PAGE_GROUPS;
}

/** At the foot of the navigation. */
export function AccountMenu() {
  return null;
}
