import picomatch from "picomatch";
import { remember } from "@/lib/changes/remember";
import type { Group } from "./settings";

/** Returns a function from a project to its client or cost centre, which is empty for none. */
export function groupFinder(groups: readonly Group[]): (project: string) => string {
  const rules = groups.map(({ name, projects }) => ({
    name,
    // With `bash`, a star also runs across the slash in `acme/shop`.
    matches: picomatch(projects, { nocase: true, dot: true, bash: true, nonegate: true }),
  }));
  return remember((project) => rules.find(({ matches }) => matches(project))?.name ?? "");
}
