import { respell } from "@/lib/settings/respell";
import { settingsSchema } from "@/lib/settings/schema";
import { isTree, leavesOf, type Tree, valueAt } from "@/lib/settings/tree";
import { readUserSettings, writeUserSettings } from "@/lib/store/settings";
import type { Store } from "@/lib/store/store";

export function respelled(settings: Tree): Tree {
  const spelled = respell(settingsSchema, settings);
  return isTree(spelled) ? spelled : settings;
}

function changedKeys(before: Tree, after: Tree): string[] {
  const changed = [...leavesOf(before), ...leavesOf(after)]
    .filter(({ path, value }) => path.length > 0 && !isTree(value))
    .filter(
      ({ path }) => JSON.stringify(valueAt(before, path)) !== JSON.stringify(valueAt(after, path)),
    );
  return [...new Set(changed.map(({ path }) => path.join(".")))];
}

/** Edits what the user has set. Nothing is stored unless the whole result is valid. */
export function changeSettings(store: Store, edit: (user: Tree) => Tree) {
  return store.write(async ({ sql }) => {
    const before = await readUserSettings(sql);
    const after = respelled(edit(before));
    await writeUserSettings(sql, after);
    return { changed: changedKeys(before, after) };
  });
}
