import type { ChangeFacts } from "@/lib/changes/facts";
import { repoTest } from "@/lib/links/places";
import { suggestLinks } from "@/lib/links/suggest";
import type { Context } from "@/lib/store/context";
import { readLearntRepos } from "@/lib/store/links/settle";
import { readEditedPaths } from "@/lib/store/links/spend";
import type { LinkGroup } from "./link-groups";

/** Likely changes for the unlinked calls among one run's groups. */
export async function suggestionsFor(
  { store, settings }: Context,
  groups: LinkGroup[],
  changes: readonly ChangeFacts[],
) {
  const loose = groups.find((group) => !group.change);
  if (!loose || changes.length === 0) return [];
  const { projects, defaultBranches } = settings.changes;
  const work = {
    ...loose,
    branches: loose.branches.filter((branch) => !defaultBranches.includes(branch)),
    editedPaths: await store.snapshot((sql) => readEditedPaths(sql, loose.family, loose)),
    linkedChanges: groups.map((group) => group.change),
    isOwn: repoTest(loose, await readLearntRepos(store.sql), projects),
  };
  return suggestLinks(work, changes);
}
