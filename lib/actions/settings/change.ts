import { respell } from "@/lib/settings/respell";
import { settingsSchema } from "@/lib/settings/schema";
import { refuseSlip } from "@/lib/settings/slips";
import { isTree, leavesOf, type Tree, valueAt } from "@/lib/settings/tree";
import { readUserSettings, writeUserSettings } from "@/lib/store/settings";
import type { Store } from "@/lib/store/store";

export function respelled(settings: Tree): Tree {
  const spelled = respell(settingsSchema, settings);
  return isTree(spelled) ? spelled : settings;
}

function changedPaths(before: Tree, after: Tree): string[][] {
  return [...leavesOf(before), ...leavesOf(after)]
    .filter(({ path, value }) => path.length > 0 && !isTree(value))
    .filter(
      ({ path }) => JSON.stringify(valueAt(before, path)) !== JSON.stringify(valueAt(after, path)),
    )
    .map(({ path }) => path);
}

/** Edits what the user has set. Nothing is stored unless the whole result is valid. */
export function changeSettings(store: Store, edit: (user: Tree) => Tree) {
  return store.write(async ({ sql }) => {
    const before = respelled(await readUserSettings(sql));
    const after = respelled(edit(before));
    await writeUserSettings(sql, after);
    const paths = changedPaths(before, after);
    for (const path of paths) refuseSlip(after, path);
    return { changed: [...new Set(paths.map((path) => path.join(".")))] };
  });
}
