import { remember } from "@/lib/collections/remember";
import { fits } from "@/lib/roles/rules";
import type { Group } from "./settings";

/** Returns a function from a project to its client or cost centre, which is empty for none. */
export function groupFinder(groups: readonly Group[]): (project: string) => string {
  return remember((project) => {
    const group = groups.find(({ projects }) => projects.some((rule) => fits(rule, project)));
    return group?.name ?? "";
  });
}
